// The panel to rename a person or creature. For the admin, it also grants wealth and erases.

/** @import { Creature, Person } from '../../api/types.js' */
import { write } from '../../api/client.js';
import { withNouns } from '../../game/nouns.js';
import { isAdmin, mayActAs } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { eraseButton } from '../common/erase.js';
import { panel } from '../common/layout.js';
import { renameForm } from '../common/rename-form.js';

/** @param {string} path */
function grantForm(path) {
  const form = new Form('grant', { '/amount': '', '/reason': '' }, { insufficient_wealth: '/amount' });
  const run = async () => {
    await write('POST', `${path}/grants`, {
      amount: form.number('/amount'),
      reason: form.text('/reason') || null,
    });
    form.set('/amount', '');
  };
  return () =>
    form.draw(
      { label: 'Grant', tone: 'plain', run },
      h(
        'div.fields.even',
        form.field('/amount', 'Amount', {
          type: 'number',
          hint: withNouns('Of {wealth}. A negative one takes away.'),
        }),
        form.field('/reason', 'Reason', { hint: 'Everyone can read it.' }),
      ),
    );
}

/** @param {string} path */
export function managePanel(path) {
  const [rename, grant] = [renameForm(path), grantForm(path)];
  /** @param {Person | Creature} one */
  return (one) => {
    if (!mayActAs(one) || ('house' in one && one.house)) return null;
    const [chosen, name] =
      'species' in one ? [one.nickname, one.nickname ?? one.species] : [one.name, one.name];
    if (!isAdmin()) return panel('Name', rename(chosen));
    return panel(
      'Admin',
      h('div.columns.even', rename(chosen), 'wealth' in one && grant()),
      eraseButton(
        { id: one.id, name },
        'They leave the world, and every name they had is wiped from its history.',
      ),
    );
  };
}
