// Random values for a new fighter or creature. They fit the ruleset, so a form can be submitted unedited.

/** @import { EntryRules, Ruleset, Skill } from '../api/types.js' */
import { catalog } from '../state/catalog.js';
import { offeredTypes } from './creature-types.js';
import { skillIds } from './labels.js';

export const MAX_SKILL_LEVEL = 10;
/** What a point of attack or defense takes from the creature budget. A hit point takes one. */
export const STAT_COST = 3;

const USUAL = { skillLevel: 5, wealth: 100, creaturePoints: 100 };
const NAMES = 'Aldith Bertram Cecily Drogo Edith Fulk Gisela Hamon Isolde Jocelyn Maud Osric Sibyl'.split(
  ' ',
);
const BYNAMES = 'Bold Unready Red Younger Tall Stubborn Lucky Quiet Fair Restless Grim Merry'.split(' ');
const TEAM_COLORS = 'Red Blue Gold Gray Green Black White Rust'.split(' ');
const TEAM_BEASTS = 'Kites Hares Boars Owls Pikes Stags Wrens Foxes Moths Rams'.split(' ');
/** The first letters of the evolved species give each of the classic types. */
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
  const skills = skillIds();
  /** @type {Record<Skill, number>} */
  const levels = Object.fromEntries(skills.map((skill) => [skill, 0]));
  const points = Math.min(
    entry.skill_budget || USUAL.skillLevel * skills.length,
    skills.length * MAX_SKILL_LEVEL,
  );
  for (let point = 0; point < points; point++) {
    levels[pickRandom(skills.filter((skill) => levels[skill] < MAX_SKILL_LEVEL))]++;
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
 * Undefined if the species' first letter gives a type, so that none has to be named.
 * @param {string} species
 */
function typeFor(species) {
  const types = offeredTypes();
  const byLetter = types.some((type) => catalog.types[type].letters.includes(species[0].toLowerCase()));
  return byLetter ? undefined : pickRandom(types);
}

/**
 * @param {Ruleset} rules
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
    evolution: { level: Math.max(2, entry.min_evolution_level), species: evolved, type: typeFor(evolved) },
  };
}

export function randomPlayerName() {
  return `Newcomer ${100 + Math.floor(Math.random() * 99_900)}`;
}

export const randomTeamName = () => `${pickRandom(TEAM_COLORS)} ${pickRandom(TEAM_BEASTS)}`;
