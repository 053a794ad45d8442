// What the player can do about a battle: answer it, take a turn, or give up.

/** @import { Battle, Combatant, Prospect } from '../api/types.js' */
import { write } from '../api/client.js';
import { whyNotMeet } from '../game/obstacles.js';
import { isCreature, nameOf } from '../game/words.js';
import { isMine } from '../state/roster.js';
import { mayActAs } from '../state/session.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { sideName } from './battle-row.js';
import { blowButtons, spellButton } from './moves.js';

/**
 * @param {Battle} battle
 * @param {Combatant[]} sides The challenger, then the opponent.
 * @param {Prospect | undefined} prospect
 */
export function proposalOrders({ id }, sides, prospect) {
  const [challenger, opponent] = sides;
  // That it has been proposed is no bar to accepting it.
  const whyNot = prospect?.blocked_by === 'duplicate_battle' ? null : whyNotMeet(prospect);
  /** @type {(verb: string, body?: object) => () => Promise<unknown>} */
  const answer = (verb, body) => () => write('POST', `/battles/${id}/${verb}`, body);
  // Nobody may be there to play for a guest's, so the likelier wish is for the server to.
  const byHand = isMine(opponent);
  return h(
    'div.orders.actions',
    mayActAs(opponent) && [
      actionButton({
        name: 'accept',
        label: 'Accept',
        tone: byHand ? 'primary' : undefined,
        whyNot,
        deed: answer('accept'),
      }),
      actionButton({
        name: 'accept-auto',
        label: `Accept, and let the server play ${nameOf(opponent)}`,
        tone: byHand ? undefined : 'primary',
        whyNot,
        deed: answer('accept', { auto: true }),
      }),
      actionButton({ name: 'decline', label: 'Decline', deed: answer('decline') }),
    ],
    mayActAs(challenger) &&
      actionButton({ name: 'cancel', label: 'Cancel the proposal', deed: answer('cancel') }),
  );
}

/**
 * @param {Battle} battle
 * @param {Combatant[]} sides The challenger, then the opponent.
 * @param {boolean} behind Whether blows are still being shown.
 */
export function turnOrders(battle, sides, behind) {
  return sides.map((side, index) => {
    const toMove = battle.to_move?.id === side.id;
    // A guest's is anybody's to play, but is offered only on its turn.
    if (!mayActAs(side) || !(isMine(side) || toMove)) return null;
    const name = sideName(battle, { id: side.id, name: nameOf(side) });
    const hold = { waiting: behind || !toMove, occasion: battle.turns_played };
    const forfeit = actionButton({
      name: `forfeit-${side.id}`,
      label: 'Forfeit',
      tone: 'danger',
      confirm: `Give up this battle for ${name}?`,
      deed: () => write('POST', `/battles/${battle.id}/forfeit`, { side: side.id }),
    });
    const moves = [
      blowButtons(side, sides[1 - index].id, { ...hold, tone: 'primary' }),
      !isCreature(side) && spellButton(side, hold),
    ];

    return h(
      'div.orders.actions',
      { key: side.id, role: 'group', 'aria-label': `Moves of ${name}` },
      h('b.mover', h('bdi', name)),
      moves,
      forfeit,
    );
  });
}
