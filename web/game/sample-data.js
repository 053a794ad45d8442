// Sample fighters and creatures for an empty world, created through the public API. Each is looked up before
// it is created, so the process can resume after an interruption, or run in two browsers at once. All have
// `auto_accept`, because nobody plays them.

/** @import { Index, Kind } from '../api/types.js' */
import { gather, read, write } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { guestsAllowed, isAdmin } from '../state/session.js';
import { takesSignUps, world } from '../state/world.js';
import { skillIds } from './labels.js';
import { randomCreature, randomPerson, randomSkills } from './random-defaults.js';
import { isCatalogOnly } from './species.js';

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
/** A world with more fighters than this needs no samples. It is the league ruleset's limit for one player. */
const FEW = 3;

export const mayAddSampleData = () => takesSignUps() || isAdmin();

/** True if the world is nearly empty, or an earlier run did not finish. The last fighter is created last. */
export async function needsSampleData() {
  /** @type {Index} */
  const { counts } = await read('/');
  const fitting = counts.fighters <= FEW || Boolean(await findFighter(FIGHTERS[0]));
  return fitting && !(await findFighter(FIGHTERS[FIGHTERS.length - 1]));
}

export async function addSampleData() {
  /** @type {string | undefined} */
  let partner;
  for (const names of isCatalogOnly() ? [] : CREATURES)
    partner = (await findCreature(names)) ?? (await addCreature(names, partner));
  partner = undefined;
  const skills = skillIds();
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
 * The token to create a sample with. If guests may play it is null, so anybody can control the sample.
 * Otherwise each sample gets its own player, because limits and rematch cooldowns apply per owner.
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
 * Finds the oldest creature of a sample's species, evolved or not.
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
  // Species are not unique, so if two browsers create one at once, the later one deletes its copy.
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
 * The samples' first fights and battles are optional, so only a transient failure is rethrown.
 * @param {unknown} error
 */
function ignoreRefusal(error) {
  if (asProblem(error).passing) throw error;
}
