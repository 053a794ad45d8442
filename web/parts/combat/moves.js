// Buttons for attacks and spells, in a battle or outside one.

/** @import { Combatant, Fighter } from '../../api/types.js' */
import { write } from '../../api/client.js';
import { isCreature, pathOf } from '../../game/labels.js';
import { refusalOf, whyNot } from '../../state/actions.js';
import { actionButton } from '../../ui/action.js';

/** @typedef {{waiting?: boolean, stateKey?: number}} ButtonState */

/**
 * The battle's view already says whose turn it is.
 * @param {Parameters<typeof whyNot>} question
 */
function whyNotMove(...question) {
  return refusalOf(...question)?.code === 'not_your_turn' ? null : whyNot(...question);
}

/**
 * @param {Combatant} mover
 * @param {string} target
 * @param {ButtonState & {tone?: 'primary'}} options
 */
export function attackButtons(mover, target, { tone, ...state }) {
  /** @param {'strike' | 'attack' | 'special_attack'} action */
  const blow = (action) => ({
    name: `${action}-${mover.id}`,
    whyNot: whyNotMove(mover.id, action, target),
    run: () => write('POST', `${pathOf(mover)}/${action.replace('_', '-')}`, { target }),
    ...state,
  });
  if (!isCreature(mover)) return actionButton({ ...blow('strike'), label: 'Strike', tone });
  return [
    actionButton({ ...blow('attack'), label: 'Attack', tone }),
    (mover.type || mover.evolution) && actionButton({ ...blow('special_attack'), label: 'Special attack' }),
  ];
}

/**
 * @param {Fighter} fighter
 * @param {ButtonState} [state]
 */
export function spellButton(fighter, state) {
  if (fighter.kind !== 'wizard') return null;
  return actionButton({
    name: `prepare-${fighter.id}`,
    label: 'Prepare a spell',
    run: () => write('POST', `${pathOf(fighter)}/prepare-spell`),
    whyNot: whyNotMove(fighter.id, 'prepare_spell'),
    hint: fighter.spell_prepared ? 'A spell is ready, and a second adds nothing.' : undefined,
    ...state,
  });
}
