// Display names for the game's terms, and helpers that work on both fighters and creatures.

/** @import { Board, Combatant, Creature, Kind, Skill } from '../api/types.js' */

/** @type {Record<Kind, {name: string, blurb: string}>} */
export const KINDS = {
  fighter: { name: 'Fighter', blurb: 'Fights all comers at once. Wins most from an upset.' },
  wizard: { name: 'Wizard', blurb: 'Fights at once, and prepares spells for battle.' },
  warrior: { name: 'Warrior', blurb: 'Chooses which challenges to accept.' },
  knight_errant: { name: 'Knight-errant', blurb: 'Chooses too, and travels in search of treasure.' },
};

/** @type {Record<Skill, string>} */
export const SKILLS = { spear: 'Spear', unarmed_combat: 'Unarmed', mace: 'Mace', broadsword: 'Broadsword' };

/** @type {Record<Board, {name: string, score: string}>} */
export const BOARDS = {
  rating: { name: 'Rating', score: 'Rating' },
  wealth: { name: 'Wealth', score: 'Wealth' },
  wins: { name: 'Wins', score: 'Wins' },
  creatures: { name: 'Creatures', score: 'Experience' },
};

/**
 * `Object.keys`, keeping their type.
 * @template {string} K
 * @param {Record<K, unknown>} table
 */
export function keysOf(table) {
  return /** @type {K[]} */ (Object.keys(table));
}

/**
 * @param {Combatant} combatant
 * @returns {combatant is Creature}
 */
export function isCreature(combatant) {
  return 'species' in combatant;
}

/** @param {Combatant} combatant */
export function nameOf(combatant) {
  return isCreature(combatant) ? (combatant.nickname ?? combatant.species) : combatant.name;
}

/**
 * The combatant's API path. With a `#` in front, it is also its address on the page.
 * @param {Combatant} combatant
 */
export function pathOf(combatant) {
  return `/${isCreature(combatant) ? 'creatures' : 'fighters'}/${combatant.id}`;
}

/**
 * A wild creature is created for one battle, and deleted when that ends.
 * @param {Combatant} combatant
 */
export function isWild(combatant) {
  return isCreature(combatant) && combatant.house;
}
