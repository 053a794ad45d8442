// A modal dialog that animates a creature's evolution.

/** @import { CreatureType, WorldEvent } from '../../api/types.js' */
import { emblem } from '../../art/emblem.js';
import { matchUpsOf, typeStyle } from '../../game/creature-types.js';
import { lineOf } from '../../game/species.js';
import { onErasure } from '../../state/live.js';
import { onReset } from '../../state/reset.js';
import { h, patch } from '../../ui/dom.js';
import { typeTag } from './card.js';

function closeAll() {
  for (const dialog of document.querySelectorAll('dialog'))
    if (dialog.className === 'evolution') dialog.close();
}

// The dialog belongs to the view that opened it, and holds a name that no redraw would update.
addEventListener('hashchange', closeAll);
onErasure(new AbortController().signal, closeAll);
onReset(closeAll);

/** @param {CreatureType[]} types */
const typeTags = (types) =>
  types.length > 0 ? types.map((type, index) => [index > 0 && ' ', typeTag(type)]) : 'nothing';

/** @param {string | null} id */
function earlierStage(id) {
  const line = id ? lineOf(id) : [];
  return id && (line[line.indexOf(id) - 1] ?? id);
}

/**
 * Does nothing for any other event.
 * @param {WorldEvent} event
 */
export function showEvolution({ type, summary, data: { creature } }) {
  if (type !== 'creature.evolved' || !creature?.type) return;
  const { resists, fears } = matchUpsOf(creature.type);
  const dialog = document.createElement('dialog');
  dialog.className = 'evolution';
  for (const [name, value] of Object.entries(typeStyle(creature.type))) dialog.style.setProperty(name, value);
  dialog.ariaLabel = 'Evolution';
  dialog.onclose = () => dialog.remove();
  patch(dialog, [
    h(
      'div.metamorphosis',
      h('div.rays'),
      h('div.before', emblem({ ...creature, type: null, species_id: earlierStage(creature.species_id) })),
      h('div.after', emblem(creature)),
    ),
    h('p.omen', { 'aria-hidden': true }, 'Something is stirring…'),
    h(
      'div.revealed.stack',
      h('h2', h('bdi', creature.species)),
      h('p', summary),
      h('p', typeTag(creature.type), ' resists ', typeTags(resists), ' and fears ', typeTags(fears)),
    ),
    h('button.button.primary', { type: 'button', onclick: () => dialog.close() }, 'Onward'),
  ]);
  // The dialog goes outside the page's root element, so that a redraw does not remove it.
  document.body.append(dialog);
  dialog.showModal();
}
