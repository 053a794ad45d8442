// The form that renames a player, a person or a creature.

/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { whyNot } from '../../state/actions.js';
import { Form } from '../../ui/form.js';

const FIELD_BY_CODE = { duplicate_player: '/name', duplicate_person: '/name' };

/**
 * @param {string} path
 * @returns {(name: string | null) => Child} Draws the form, given the current name.
 */
export function renameForm(path) {
  const [, collection, id] = path.split('/');
  const isCreature = collection === 'creatures';
  const [field, label] = isCreature ? ['nickname', 'Nickname'] : ['name', 'New name'];
  const pointer = `/${field}`;
  const form = new Form('rename', { [pointer]: '' }, FIELD_BY_CODE);
  const run = () => write('PATCH', path, { [field]: form.text(pointer) });
  const hint = `History keeps the name of its time.${isCreature ? ' With none, it goes by its species.' : ''}`;
  return (name) => {
    form.follow({ [pointer]: name ?? '' });
    const refused = collection === 'players' ? null : whyNot(id, 'edit');
    const unchanged = form.text(pointer) === (name ?? '') ? 'Type another name first.' : null;
    return form.draw(
      { label: 'Rename', tone: 'plain', run, whyNot: refused ?? unchanged },
      form.field(pointer, label, { hint }),
    );
  };
}
