// A sample cast for an empty world, made through the API like anything else. Each of them is looked for before
// being made, so it can be added again after a break, or by two visitors at once. All have a standing order,
// since nobody is there to answer for them.

/** @import { Index, Kind } from '../api/types.js' */
import { gather, read, write } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { guestsAllowed, isAdmin } from '../state/session.js';
import { takesSignUps, world } from '../state/world.js';
import { randomCreature, randomPerson, randomSkills } from './random-defaults.js';
import { SKILLS, keysOf } from './labels.js';

/** @typedef {{name: string, age: number, kind: Kind}} SampleFighter */

/** @type {SampleFighter[]} A name and an age are unique in a world, so the server refuses a second of each. */
const FIGHTERS = [
  { name: 'Tam the Miller', age: 34, kind: 'fighter' },
  { name: 'Morwen Ashgrove', age: 51, kind: 'wizard' },
  { name: 'Brunhild Ironside', age: 29, kind: 'warrior' },
  { name: 'Dame Elowen', age: 38, kind: 'knight_errant' },
  { name: 'Nell Quickstaff', age: 22, kind: 'fighter' },
  { name: 'Ragnar Oakshield', age: 41, kind: 'warrior' },
  { name: 'Sir Percival Grey', age: 45, kind: 'knight_errant' },
  { name: 'Old Corvin', age: 77, kind: 'wizard' },
];
const CREATURES = [
  ['Glimmerpup', 'Aurorhound'],
  ['Duskit', 'Hexmoth'],
  ['Sproutle', 'Mossback'],
  ['Cogling', 'Voltaur'],
];
/** A world with more fighters than one player may have in the league has no need of a cast. */
const FEW = 3;

export const mayAddSampleData = () => takesSignUps() || isAdmin();

/** Where the world is all but empty, or the cast was begun and not finished. Its last fighter is made last of all. */
export async function needsSampleData() {
  /** @type {Index} */
  const { counts } = await read('/');
  const fitting = counts.fighters <= FEW || Boolean(await findFighter(FIGHTERS[0]));
  return fitting && !(await findFighter(FIGHTERS[FIGHTERS.length - 1]));
}

export async function addSampleData() {
  /** @type {string | undefined} */
  let partner;
  for (const names of CREATURES) partner = (await findCreature(names)) ?? (await addCreature(names, partner));
  partner = undefined;
  const skills = keysOf(SKILLS);
  for (const [index, sample] of FIGHTERS.entries()) {
    /** @type {object | null} */
    const firstChallenge = partner ? { opponent: partner, skill: skills[index % skills.length] } : null;
    partner = (await findFighter(sample)) ?? (await addFighter(sample, firstChallenge));
  }
}

/**
 * @param {SampleFighter} sample
 * @returns {Promise<string | undefined>}
 */
async function findFighter({ name, age }) {
  return (await gather('/fighters', { name, age }, 1)).items[0]?.id;
}

/**
 * @param {SampleFighter} sample
 * @param {object | null} firstChallenge A first challenge, so that the leaderboard has something to show.
 * @returns {Promise<string | undefined>}
 */
async function addFighter(sample, firstChallenge) {
  const { entry } = world.rules;
  const token = await ownerTokenFor(sample.name);
  const body = { ...randomPerson(entry), ...sample, skills: randomSkills(entry), auto_accept: true };
  const fighter = await write('POST', '/fighters', body, { token }).catch(ignore('duplicate_person'));
  if (!fighter) {
    if (token) await write('DELETE', '/players/me', undefined, { token });
    return findFighter(sample);
  }
  if (firstChallenge)
    await write('POST', `/fighters/${fighter.id}/challenges`, firstChallenge, { token }).catch(ignoreRefusal);
  return fighter.id;
}

/**
 * The token to make one of the cast with: none where guests may play, so that anybody can act for them.
 * Elsewhere each gets a player of their own, since limits and rematch waits go by owner.
 * @param {string} name
 * @returns {Promise<string | null>}
 */
async function ownerTokenFor(name) {
  if (guestsAllowed()) return null;
  for (let nth = 1; ; nth++) {
    const body = { name: nth === 1 ? `House of ${name}` : `House of ${name} ${nth}` };
    const house = await write('POST', '/players', body).catch(ignore('duplicate_player'));
    if (house) return house.token;
  }
}

/**
 * The oldest of its species, evolved or not.
 * @param {string[]} names
 * @returns {Promise<string | undefined>}
 */
async function findCreature(names) {
  const found = [];
  for (const species of names) found.push(...(await gather('/creatures', { species }, 1)).items);
  return found.toSorted((one, other) => one.created_at.localeCompare(other.created_at))[0]?.id;
}

/**
 * @param {string[]} names
 * @param {string | undefined} opponent For a first battle, so that there is one to watch.
 */
async function addCreature(names, opponent) {
  const token = await ownerTokenFor(names[0]);
  const { id } = await write(
    'POST',
    '/creatures',
    { ...randomCreature(world.rules, names), auto_accept: true },
    { token },
  );
  // Species are not unique, so of two made at once the later withdraws.
  const first = await findCreature(names);
  if (first !== id) await write('DELETE', token ? '/players/me' : `/creatures/${id}`, undefined, { token });
  else if (opponent) {
    await write('POST', '/battles', { challenger: id, opponent, auto: true }, { token }).catch(ignoreRefusal);
  }
  return first;
}

/**
 * @param {string} code
 * @returns {(error: unknown) => null}
 */
function ignore(code) {
  return (error) => {
    if (asProblem(error).code !== code) throw error;
    return null;
  };
}

/**
 * For a contest that is only for show.
 * @param {unknown} error
 */
function ignoreRefusal(error) {
  if (asProblem(error).passing) throw error;
}
