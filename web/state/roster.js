// What the player has, and what waits for them. It outlives the views, since the masthead counts it.

/** @import { Battle, Challenge, Creature, Fighter, Person, WorldEvent } from '../api/types.js' */
import { gather, read, readIfThere } from '../api/client.js';
import { Live, about } from './live.js';
import { forget, guestsWelcome, session } from './session.js';

/** @typedef {{fighters: Fighter[], people: Person[], creatures: Creature[], partial: boolean}} Holdings */
/** @typedef {Holdings & {challenges: Challenge[], battles: Battle[]}} Roster */

export const MOST_LISTED = 100;
/** A rematch wait runs out with no event to say so. */
const COOLDOWN_POLL_MS = 3000;
/** @type {Roster} */
const EMPTY = { fighters: [], people: [], creatures: [], partial: false, challenges: [], battles: [] };

/** @type {Live<Roster>} */
export let liveRoster;

export const roster = () => liveRoster?.value ?? EMPTY;

let watch = new AbortController();

/** Starts from nothing, each time it is called. */
export function watchRoster() {
  watch.abort();
  watch = new AbortController();
  liveRoster = new Live(watch.signal, readRoster, concernsRoster);
  pollCooldowns(watch.signal, liveRoster, () => roster().challenges);
}

/**
 * @param {AbortSignal} until
 * @param {{refreshSoon: () => unknown}} live
 * @param {() => Challenge[]} challenges
 */
export function pollCooldowns(until, live, challenges) {
  const waiting = () => !document.hidden && challenges().some(({ blocked_by }) => blocked_by === 'cooldown');
  const timer = setInterval(() => waiting() && live.refreshSoon(), COOLDOWN_POLL_MS);
  until.addEventListener('abort', () => clearInterval(timer));
}

/** @param {{id: string} | null} thing */
export function isMine(thing) {
  const { fighters, creatures } = roster();
  return [...fighters, ...creatures].some(({ id }) => id === thing?.id);
}

/** @param {Battle} battle */
export function awaitsMe(battle) {
  return isMine(battle.status === 'pending' ? battle.opponent : battle.to_move);
}

export function countAwaiting() {
  const { challenges, battles } = roster();
  return challenges.filter(({ opponent }) => isMine(opponent)).length + battles.filter(awaitsMe).length;
}

/**
 * @param {string} owner
 * @returns {Promise<Holdings>}
 */
export async function readHoldings(owner) {
  const [people, creatures] = await Promise.all([
    gather('/people', { owner }, MOST_LISTED),
    gather('/creatures', { owner }, MOST_LISTED),
  ]);
  // After the people, so that a fighter made in between is not taken for one who never enlisted.
  const fighters = await gather('/fighters', { owner }, MOST_LISTED);
  return {
    fighters: fighters.items,
    people: people.items.filter(({ id }) => !fighters.items.some((fighter) => fighter.id === id)),
    creatures: creatures.items,
    partial: Boolean(people.next || creatures.next),
  };
}

/** @returns {Promise<Roster>} */
async function readRoster() {
  const parts = await Promise.all([
    session.player ? readOwned(session.player.id) : EMPTY,
    ...(guestsWelcome() ? session.made.map(readMadeAsGuest) : []),
  ]);
  return {
    fighters: parts.flatMap((part) => part.fighters),
    people: parts.flatMap((part) => part.people),
    creatures: parts.flatMap((part) => part.creatures),
    partial: parts.some((part) => part.partial),
    challenges: distinct(parts.flatMap((part) => part.challenges)),
    battles: distinct(parts.flatMap((part) => part.battles)),
  };
}

/**
 * @param {string} owner
 * @returns {Promise<Roster>}
 */
async function readOwned(owner) {
  const [holdings, challenges, pending, active] = await Promise.all([
    readHoldings(owner),
    gather('/challenges', { owner }, MOST_LISTED),
    gather('/battles', { owner, status: 'pending' }, MOST_LISTED),
    gather('/battles', { owner, status: 'active' }, MOST_LISTED),
  ]);
  return { ...holdings, challenges: challenges.items, battles: [...pending.items, ...active.items] };
}

/**
 * @param {string} path
 * @returns {Promise<Roster>}
 */
async function readMadeAsGuest(path) {
  const thing = await readIfThere(path);
  if (!thing) {
    forget(path);
    return EMPTY;
  }
  if (path.startsWith('/people')) return { ...EMPTY, people: [thing] };
  const { items: battles } = await gather('/battles', { subject: thing.id, status: 'pending' }, MOST_LISTED);
  if (thing.battle_id) battles.push(await read(`/battles/${thing.battle_id}`));
  if (path.startsWith('/creatures')) return { ...EMPTY, creatures: [thing], battles };
  const { items: challenges } = await gather(`${path}/challenges`, {}, MOST_LISTED);
  return { ...EMPTY, fighters: [thing], challenges, battles };
}

/**
 * A rival's doings count too: their travels and losses decide whether a request can be accepted.
 * @param {WorldEvent} event
 * @param {Roster} known
 */
function concernsRoster(event, { fighters, people, creatures, challenges }) {
  const rivals = challenges.flatMap(({ challenger, opponent }) => [challenger, opponent]);
  const ids = [...fighters, ...people, ...creatures, ...rivals].map(({ id }) => id);
  return about(session.player?.id, ...ids)(event);
}

/**
 * @template {{id: string}} T
 * @param {T[]} things
 */
function distinct(things) {
  return [...new Map(things.map((thing) => [thing.id, thing])).values()];
}
