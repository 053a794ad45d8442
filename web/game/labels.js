// Display names for the game's terms, and helpers that work on both fighters and creatures.

/** @import { Board, Combatant, Creature, Kind, Skill } from '../api/types.js' */
import { catalog, entryOf, hasSpecies } from '../state/catalog.js';
import { withNouns } from './nouns.js';

/** @type {Record<Kind, string>} The catalog names the kinds, but cannot change what they do. */
export const KIND_BLURBS = {
  fighter: 'Fights all comers at once. Wins most from an upset.',
  wizard: 'Fights at once, and prepares spells for battle.',
  warrior: 'Chooses which challenges to accept.',
  knight_errant: 'Chooses too, and travels in search of treasure.',
};

/** @param {Kind} kind */
export const kindName = (kind) => entryOf(catalog.kinds, kind)?.name ?? kind;

export const skillIds = () => Object.keys(catalog.skills);

/** @param {Skill} skill */
export const skillName = (skill) => entryOf(catalog.skills, skill)?.name ?? skill;

/** @returns {Record<Board, {name: string, score: string}>} */
export function boards() {
  return {
    rating: { name: 'Rating', score: 'Rating' },
    wealth: { name: withNouns('{Wealth}'), score: withNouns('{Wealth}') },
    wins: { name: 'Wins', score: 'Wins' },
    creatures: { name: withNouns('{Creatures}'), score: 'Experience' },
    teams: { name: 'Teams', score: 'Rating' },
  };
}

/** The leaderboards that this game has. */
export const boardIds = () => keysOf(boards()).filter((board) => board !== 'teams' || hasSpecies());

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

/**
 * Whether a challenge to it waits for an answer. The other kinds fight at once.
 * @param {Combatant} combatant
 */
export function keepsRequests(combatant) {
  return !isCreature(combatant) && ['warrior', 'knight_errant'].includes(combatant.kind);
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
