// A modal dialog that animates a creature's evolution.

/** @import { WorldEvent } from '../../api/types.js' */
import { emblem } from '../../art/emblem.js';
import { TYPES } from '../../game/creature-types.js';
import { onReset } from '../../state/reset.js';
import { h, patch } from '../../ui/dom.js';
import { typeTag } from './card.js';

onReset(() => document.querySelectorAll('dialog').forEach((dialog) => dialog.close()));

/**
 * Does nothing for any other event.
 * @param {WorldEvent} event
 */
export function showEvolution({ type, summary, data: { creature } }) {
  if (type !== 'creature.evolved' || !creature?.type) return;
  const { resists, fears } = TYPES[creature.type];
  const dialog = document.createElement('dialog');
  dialog.className = `evolution ${creature.type}`;
  dialog.ariaLabel = 'Evolution';
  dialog.onclose = () => dialog.remove();
  patch(dialog, [
    h(
      'div.metamorphosis',
      h('div.rays'),
      h('div.before', emblem({ ...creature, type: null })),
      h('div.after', emblem(creature)),
    ),
    h('p.omen', { 'aria-hidden': true }, 'Something is stirring…'),
    h(
      'div.revealed.stack',
      h('h2', h('bdi', creature.species)),
      h('p', summary),
      h('p', typeTag(creature.type), ' resists ', typeTag(resists), ' and fears ', typeTag(fears)),
    ),
    h('button.button.primary', { type: 'button', onclick: () => dialog.close() }, 'Onward'),
  ]);
  // The dialog goes outside the page's root element, so that a redraw does not remove it.
  document.body.append(dialog);
  dialog.showModal();
}
