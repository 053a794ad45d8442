// The moves that one side can make against another, in a battle or out of one.

/** @import { Combatant, Fighter } from '../api/types.js' */
import { write } from '../api/client.js';
import { whyNotPrepare } from '../game/obstacles.js';
import { isCreature, pathOf } from '../game/words.js';
import { actionButton } from '../ui/action.js';

/** @typedef {{whyNot?: string | null, waiting?: boolean, occasion?: number}} Hold */

/**
 * @param {Combatant} mover
 * @param {string} target
 * @param {Hold & {tone?: 'primary'}} options
 */
export function blowButtons(mover, target, { tone, ...hold }) {
  /** @param {string} move */
  const blow = (move) => ({
    name: `${move}-${mover.id}`,
    deed: () => write('POST', `${pathOf(mover)}/${move}`, { target }),
    ...hold,
  });
  if (!isCreature(mover)) return actionButton({ ...blow('strike'), label: 'Strike', tone });
  const whyNot = mover.evolved ? hold.whyNot : 'It must evolve first.';
  return [
    actionButton({ ...blow('attack'), label: 'Attack', tone }),
    actionButton({ ...blow('special-attack'), label: 'Special attack', whyNot }),
  ];
}

/**
 * @param {Fighter} fighter
 * @param {Hold} [hold]
 */
export function spellButton(fighter, hold) {
  if (fighter.kind !== 'wizard') return null;
  return actionButton({
    name: `prepare-${fighter.id}`,
    label: 'Prepare a spell',
    deed: () => write('POST', `${pathOf(fighter)}/prepare-spell`),
    waiting: hold?.waiting,
    occasion: hold?.occasion,
    whyNot: hold?.whyNot ?? whyNotPrepare(fighter),
  });
}
