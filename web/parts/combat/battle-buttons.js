// A battle's buttons: accept, decline or cancel a proposal, take a turn, or forfeit.

/** @import { Battle, Combatant, Team } from '../../api/types.js' */
/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { isCreature, nameOf } from '../../game/labels.js';
import { whyNot } from '../../state/actions.js';
import { isMine } from '../../state/roster.js';
import { mayActAs } from '../../state/session.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { sideName } from './battle-row.js';
import { attackButtons, spellButton } from './moves.js';

/**
 * @param {{id: string}} battle
 * @param {(Combatant | Team)[]} sides The challenger, then the opponent.
 * @param {Child} [stakes] Of accepting it.
 */
export function proposalButtons({ id }, sides, stakes) {
  const [challenger, opponent] = sides;
  const whyNotAccept = whyNot(id, 'accept');
  /** @type {(verb: string, body?: object) => () => Promise<unknown>} */
  const answer = (verb, body) => () => write('POST', `/battles/${id}/${verb}`, body);
  // A guest's combatant may have nobody to play its turns, so suggest that the server plays them.
  const byHand = isMine(opponent);
  return h(
    'div.orders.actions',
    mayActAs(opponent) && [
      actionButton({
        name: 'accept',
        label: 'Accept',
        tone: byHand ? 'primary' : undefined,
        whyNot: whyNotAccept,
        hint: stakes,
        run: answer('accept'),
      }),
      actionButton({
        name: 'accept-auto',
        label: `Accept, and let the server play ${'dealt' in opponent ? opponent.name : nameOf(opponent)}`,
        tone: byHand ? undefined : 'primary',
        waiting: Boolean(whyNotAccept),
        run: answer('accept', { auto: true }),
      }),
      actionButton({
        name: 'decline',
        label: 'Decline',
        whyNot: whyNot(id, 'decline'),
        run: answer('decline'),
      }),
    ],
    mayActAs(challenger) &&
      actionButton({
        name: 'cancel',
        label: 'Cancel the proposal',
        whyNot: whyNot(id, 'cancel'),
        run: answer('cancel'),
      }),
  );
}

/**
 * @param {Battle} battle
 * @param {Combatant[]} sides The challenger, then the opponent.
 * @param {boolean} behind Whether playback is still showing earlier turns.
 */
export function turnButtons(battle, sides, behind) {
  return sides.map((side, index) => {
    const toMove = battle.to_move?.id === side.id;
    // Anybody may play a guest's combatant, but its buttons are shown only on its turn.
    if (!mayActAs(side) || side.house || !(isMine(side) || toMove)) return null;
    const name = sideName(battle, { id: side.id, name: nameOf(side) });
    const state = { waiting: behind || !toMove, stateKey: battle.turns_played };
    const pays = isCreature(side) && world.rules.battles.forfeit_pays && !sides[1 - index].house;
    const forfeit = actionButton({
      name: `forfeit-${side.id}`,
      label: 'Forfeit',
      tone: 'danger',
      whyNot: whyNot(side.id, 'forfeit', battle.id),
      confirm: `Give up this battle for ${name}?${pays ? ' The other side gains the experience of a win.' : ''}`,
      run: () => write('POST', `/battles/${battle.id}/forfeit`, { side: side.id }),
    });
    const moves = [
      attackButtons(side, sides[1 - index].id, { ...state, tone: 'primary' }),
      !isCreature(side) && spellButton(side, state),
    ];

    return h(
      'div.orders.actions.moves',
      { key: side.id, role: 'group', 'aria-label': `Moves of ${name}` },
      h('b.mover', h('bdi', name)),
      moves,
      forfeit,
    );
  });
}
