// The roster: what the player owns, and their open challenges and battles. It outlives views, because the
// header shows a count from it.

/** @import { Battle, Challenge, Creature, Fighter, Person, Team, WorldEvent } from '../api/types.js' */
/** @import { Pager } from './live-list.js' */
import { read, readIfThere } from '../api/client.js';
import { SIDES, hasToChoose } from '../game/team-battle.js';
import { hasSpecies } from './catalog.js';
import { LiveList } from './live-list.js';
import { about, listen, mentions } from './live.js';
import { forgetGuestCreation, guestsAllowed, session } from './session.js';
import { world } from './world.js';

/** @typedef {{fighters: Fighter[], people: Person[], creatures: Creature[], partial: boolean}} Holdings */
/** @typedef {Holdings & {challenges: Challenge[], battles: Battle[], teams: Team[]}} Roster */

export const ROSTER_PAGE_SIZE = 100;
/** Each of a guest's creations needs its own requests, so only the newest are read again at every refresh. */
const ALWAYS_READ = 10;
/** A rematch cooldown expires without an event, so it is polled. */
const COOLDOWN_POLL_MS = 3000;
/** @type {Roster} */
const EMPTY = {
  fighters: [],
  people: [],
  creatures: [],
  partial: false,
  challenges: [],
  battles: [],
  teams: [],
};

/** @type {LiveList<Roster>} */
export let liveRoster;

export const roster = () => liveRoster?.value ?? EMPTY;

let watch = new AbortController();

/** @type {Map<string, {part: Roster, length: number}>} A guest's creations that no event has changed, by path. */
const unchanged = new Map();
/** The event up to which `unchanged` has been checked. */
let checkedThrough = 0;

/** @param {WorldEvent} event */
function forgetChanged(event) {
  const isTotal = event.seq !== checkedThrough + 1 || event.type === 'rules.changed';
  for (const [path, { part }] of unchanged) if (isTotal || mentions(event, part)) unchanged.delete(path);
  checkedThrough = event.seq;
}

/** Discards the current roster, and loads it again. */
export function watchRoster() {
  watch.abort();
  watch = new AbortController();
  unchanged.clear();
  listen(watch.signal, { onEvent: forgetChanged });
  liveRoster = new LiveList(watch.signal, ROSTER_PAGE_SIZE, readRoster, concernsRoster);
  pollCooldowns(watch.signal, liveRoster, () => roster().challenges);
}

/**
 * @param {AbortSignal} signal
 * @param {{refreshSoon: () => unknown}} live
 * @param {() => Challenge[]} challenges
 */
export function pollCooldowns(signal, live, challenges) {
  const waiting = () => !document.hidden && isWaiting(challenges());
  const timer = setInterval(() => waiting() && live.refreshSoon(), COOLDOWN_POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** @param {Challenge[]} challenges */
function isWaiting(challenges) {
  return challenges.some(({ blocked_by }) => blocked_by === 'cooldown');
}

/** @param {{id: string} | null} thing */
export function isMine(thing) {
  const { fighters, creatures, teams } = roster();
  return [...fighters, ...creatures, ...teams].some(({ id }) => id === thing?.id);
}

/** @param {Battle} battle */
export function awaitsMe(battle) {
  if (battle.kind === 'teams' && battle.status === 'active')
    return SIDES.some((side) => isMine(battle[side]) && hasToChoose(battle, side));
  return isMine(battle.status === 'pending' ? battle.opponent : battle.to_move);
}

export function countAwaiting() {
  const { challenges, battles } = roster();
  return challenges.filter(({ opponent }) => isMine(opponent)).length + battles.filter(awaitsMe).length;
}

/**
 * @param {string} owner
 * @param {Pager} pager
 * @returns {Promise<Holdings>}
 */
export async function readHoldings(owner, { take }) {
  const [people, creatures] = await Promise.all([take('/people', { owner }), take('/creatures', { owner })]);
  // Read after the people, so that a fighter created in between is not listed as a non-fighter.
  const fighters = await take('/fighters', { owner });
  // The API gives the admin as the owner of what is the house's.
  return {
    fighters: fighters.items.filter(({ house }) => !house),
    people: people.items.filter(({ id }) => !fighters.items.some((fighter) => fighter.id === id)),
    creatures: creatures.items.filter(({ house }) => !house),
    partial: Boolean(people.next || creatures.next),
  };
}

/**
 * @param {Pager} pager
 * @returns {Promise<Roster>}
 */
async function readRoster(pager) {
  const made = guestsAllowed() ? session.made : [];
  // Events are missed while the stream is closed.
  if (checkedThrough !== world.seq) unchanged.clear();
  checkedThrough = world.seq;
  const parts = await Promise.all([
    session.player ? readOwned(session.player.id, pager) : EMPTY,
    ...made.map((path, index) => readIfChanged(path, pager, index >= made.length - ALWAYS_READ)),
  ]);
  return {
    fighters: parts.flatMap((part) => part.fighters),
    people: parts.flatMap((part) => part.people),
    creatures: parts.flatMap((part) => part.creatures),
    teams: parts.flatMap((part) => part.teams),
    partial: parts.some((part) => part.partial),
    challenges: distinct(parts.flatMap((part) => part.challenges)),
    battles: distinct(parts.flatMap((part) => part.battles)),
  };
}

/**
 * @param {string} owner
 * @param {Pager} pager
 * @returns {Promise<Roster>}
 */
async function readOwned(owner, pager) {
  const { take } = pager;
  const [holdings, challenges, pending, active, teams] = await Promise.all([
    readHoldings(owner, pager),
    take('/challenges', { owner }),
    take('/battles', { owner, status: 'pending' }),
    take('/battles', { owner, status: 'active' }),
    hasSpecies() ? take('/teams', { owner }) : { items: [], next: null },
  ]);
  const partial = holdings.partial || [challenges, pending, active, teams].some(({ next }) => next);
  return {
    ...holdings,
    partial,
    teams: teams.items,
    challenges: challenges.items,
    battles: [...pending.items, ...active.items],
  };
}

/**
 * @param {string} path
 * @param {Pager} pager
 * @param {boolean} always
 */
async function readIfChanged(path, pager, always) {
  const known = unchanged.get(path);
  if (known?.length === pager.length && !always && !isWaiting(known.part.challenges)) return known.part;
  const before = world.seq;
  const part = await readMadeAsGuest(path, pager);
  if (world.seq === before) unchanged.set(path, { part, length: pager.length });
  return part;
}

/**
 * @param {string} path
 * @param {Pager} pager
 * @returns {Promise<Roster>}
 */
async function readMadeAsGuest(path, { take }) {
  const thing = await readIfThere(path);
  if (!thing) {
    forgetGuestCreation(path);
    return EMPTY;
  }
  if (path.startsWith('/people')) return { ...EMPTY, people: [thing] };
  const { items: battles, next } = await take('/battles', { subject: thing.id, status: 'pending' });
  if (thing.battle_id) battles.push(await read(`/battles/${thing.battle_id}`));
  if (path.startsWith('/creatures')) return { ...EMPTY, creatures: [thing], battles, partial: Boolean(next) };
  const challenges = await take(`${path}/challenges`);
  return {
    ...EMPTY,
    fighters: [thing],
    challenges: challenges.items,
    battles,
    partial: Boolean(next || challenges.next),
  };
}

/**
 * Events about rivals matter too: their travel and losses decide whether a challenge can be accepted.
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
