// Buttons for attacks and spells, in a battle or outside one.

/** @import { Combatant, Fighter } from '../../api/types.js' */
import { write } from '../../api/client.js';
import { whyNotPrepare } from '../../game/disabled-reasons.js';
import { isCreature, pathOf } from '../../game/labels.js';
import { actionButton } from '../../ui/action.js';

/** @typedef {{whyNot?: string | null, waiting?: boolean, stateKey?: number}} ButtonState */

/**
 * @param {Combatant} mover
 * @param {string} target
 * @param {ButtonState & {tone?: 'primary'}} options
 */
export function attackButtons(mover, target, { tone, ...state }) {
  /** @param {string} move */
  const blow = (move) => ({
    name: `${move}-${mover.id}`,
    run: () => write('POST', `${pathOf(mover)}/${move}`, { target }),
    ...state,
  });
  if (!isCreature(mover)) return actionButton({ ...blow('strike'), label: 'Strike', tone });
  const whyNot = mover.evolved ? state.whyNot : 'It must evolve first.';
  return [
    actionButton({ ...blow('attack'), label: 'Attack', tone }),
    actionButton({ ...blow('special-attack'), label: 'Special attack', whyNot }),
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
    waiting: state?.waiting,
    stateKey: state?.stateKey,
    whyNot: state?.whyNot ?? whyNotPrepare(fighter),
  });
}
