// Random values for a new fighter or creature. They fit the ruleset, so a form can be submitted unedited.

/** @import { EntryRules, Rules, Skill } from '../api/types.js' */
import { SKILLS, keysOf } from './labels.js';

export const MAX_SKILL_LEVEL = 10;
/** What a point of attack or defense takes from the creature budget. A hit point takes one. */
export const STAT_COST = 3;

const USUAL = { skillPoints: 20, wealth: 100, creaturePoints: 100 };
const NAMES = 'Aldith Bertram Cecily Drogo Edith Fulk Gisela Hamon Isolde Jocelyn Maud Osric Sibyl'.split(
  ' ',
);
const BYNAMES = 'Bold Unready Red Younger Tall Stubborn Lucky Quiet Fair Restless Grim Merry'.split(' ');
const SPECIES = [
  ['Wicklet', 'Dawnwing'],
  ['Sootkin', 'Gloomfang'],
  ['Burrlet', 'Oakheart'],
  ['Rivetling', 'Steamclaw'],
];

/**
 * @template T
 * @param {T[]} options
 */
function pickRandom(options) {
  return options[Math.floor(Math.random() * options.length)];
}

/** @param {EntryRules} entry */
export function randomSkills(entry) {
  /** @type {Record<Skill, number>} */
  const levels = { spear: 0, unarmed_combat: 0, mace: 0, broadsword: 0 };
  const points = Math.min(entry.skill_budget || USUAL.skillPoints, keysOf(SKILLS).length * MAX_SKILL_LEVEL);
  for (let point = 0; point < points; point++) {
    levels[pickRandom(keysOf(SKILLS).filter((skill) => levels[skill] < MAX_SKILL_LEVEL))]++;
  }
  return levels;
}

/** @param {EntryRules} entry */
export function randomPerson(entry) {
  return {
    name: `${pickRandom(NAMES)} the ${pickRandom(BYNAMES)}`,
    age: 18 + Math.floor(Math.random() * 40),
    wealth: entry.max_wealth || USUAL.wealth,
  };
}

/**
 * @param {Rules} rules
 * @param {string[]} [names] Its species, before and after it evolves.
 */
export function randomCreature({ entry, creatures }, [species, evolved] = pickRandom(SPECIES)) {
  const points = entry.creature_budget || USUAL.creaturePoints;
  const attack = Math.floor((points * 0.48) / STAT_COST);
  const defense = Math.floor((points * 0.15) / STAT_COST);
  // Enough experience for whoever defeats it to gain a level, if the rules allow that much.
  const worth = Math.max(creatures.first_level_experience, entry.min_experience_value);
  return {
    species,
    max_hit_points: points - STAT_COST * (attack + defense),
    attack,
    defense,
    experience_value: Math.min(worth, entry.max_experience_value || Infinity),
    evolution: { level: Math.max(2, entry.min_evolution_level), species: evolved },
  };
}

export function randomPlayerName() {
  return `Newcomer ${100 + Math.floor(Math.random() * 99_900)}`;
}
