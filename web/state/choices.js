// Whom the player sends out, and with what. A press stakes wealth on these, so they are remembered, and never guessed.

/** @import { Combatant, Skill } from '../api/types.js' */
import { redraw } from '../ui/redraw.js';
import { onReset } from './reset.js';
import { roster } from './roster.js';
import { session } from './session.js';
import { load, store } from './storage.js';

/** @typedef {'fighters' | 'creatures'} Collection */

/**
 * @typedef {object} Choices
 * @property {string} player Whose they are: an id, or nothing for a guest.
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

// A favourite skill hints at a secret level, so it does not stay in storage for the next player.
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
 * The one chosen, or the only one there is.
 * @param {Collection} collection
 * @param {string} [rival]
 */
export function selectedCombatant(collection, rival) {
  const mine = ownCombatants(collection, rival);
  return mine.length === 1 ? mine[0] : mine.find(({ id }) => id === choices()[collection]);
}
