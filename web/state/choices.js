// The player's selected fighter, creature and skills. Wealth is staked on these, so they are saved and never
// guessed.

/** @import { Combatant, Skill } from '../api/types.js' */
import { redraw } from '../ui/redraw.js';
import { onReset } from './reset.js';
import { roster } from './roster.js';
import { session } from './session.js';
import { load, store } from './storage.js';

/** @typedef {'fighters' | 'creatures'} Collection */

/**
 * @typedef {object} Choices
 * @property {string} player The player's id, or empty for a guest.
 * @property {string} fighters
 * @property {string} creatures
 * @property {Record<string, Skill | undefined>} skills By fighter.
 * @property {boolean} auto
 */

/** @type {Choices | null} */
let known = null;

/** @returns {Choices} */
export function choices() {
  if (known) return known;
  const player = session.player?.id ?? '';
  const stored = load('choices');
  const none = { player, fighters: '', creatures: '', skills: {}, auto: false };
  return (known = { ...none, ...(stored?.player === player && stored) });
}

// A preferred skill hints at a secret level, so overwrite the stored choices when the player changes.
onReset(() => {
  known = null;
  store('choices', choices());
});

/** @param {Partial<Choices>} change */
export function choose(change) {
  known = { ...choices(), ...change };
  store('choices', known);
  redraw();
}

/**
 * @param {Collection} collection
 * @param {string} [rival]
 * @returns {Combatant[]}
 */
export function ownCombatants(collection, rival) {
  return roster()[collection].filter(({ id }) => id !== rival);
}

/**
 * The combatant that the player selected, or their only one.
 * @param {Collection} collection
 * @param {string} [rival]
 */
export function selectedCombatant(collection, rival) {
  const mine = ownCombatants(collection, rival);
  return mine.length === 1 ? mine[0] : mine.find(({ id }) => id === choices()[collection]);
}
