// All that one tournament's view shows.

/** @import { Entry, Match, Tournament } from '../api/tournament-types.js' */
/** @import { Combatant, Page, Skill } from '../api/types.js' */
/** @import { Reach } from './listing.js' */
import { gather, read } from '../api/client.js';
import { timeIn } from '../api/clock.js';
import { asProblem } from '../api/problem.js';
import { candidates, champion } from './choices.js';
import { liveRoster } from './roster.js';

/**
 * The entry of the one whom the player has in hand.
 * @typedef {object} Own
 * @property {Entry} entry
 * @property {Entry[]} neighbours With itself, where it is below the standings that were read.
 * @property {Match[]} matches The latest that it has played.
 * @property {Match | undefined} next The match that it is to play.
 * @property {string} tomorrow When a ladder gives new matches.
 */

/**
 * @typedef {object} Contest
 * @property {Tournament} tournament
 * @property {Page<Entry>} standings
 * @property {Match[]} matches All of them for a bracket or a cross-table, and otherwise the latest.
 * @property {string[]} entered The ids of the player's own that have an entry.
 * @property {Combatant | undefined} inHand
 * @property {Own | null} own
 */

export const MOST_CROSSED = 32;
export const LATEST_MATCHES = 8;
const MOST_MATCHES = 1024;
/** A ladder's standings come a few at a time, so that the player's own row is on the first screen. */
const FIELD_TO_LADDER = 4;
/** In a large field, each of the player's own takes a request to find. */
const MOST_SOUGHT = 8;
/** On a ladder, about half of an entrant's matches are drawn by others. */
const SIFTED = 4;
const NEIGHBOURS = 3;
const STUDIED = 100;
const DAY_SECONDS = 86_400;

/** @param {Tournament} tournament */
export const ownEntrants = ({ kind }) => candidates(kind).filter((one) => !one.house);

/** @param {Tournament} tournament */
export const isCrossed = ({ format, entries }) => format === 'round_robin' && entries <= MOST_CROSSED;

/**
 * @param {string} id
 * @param {Reach} reach
 * @param {string} picked The id of the one that the player chose here, if any.
 * @returns {Promise<Contest>}
 */
export async function readContest(id, { length }, picked) {
  /** @type {Tournament} */
  const tournament = await read(`/tournaments/${id}`);
  const { format, kind } = tournament;
  const whole = format === 'knockout' || isCrossed(tournament);
  const [standings, { items: matches }] = await Promise.all([
    gather(`/tournaments/${id}/standings`, {}, format === 'ladder' ? length : length * FIELD_TO_LADDER),
    gather('/matches', { tournament: id }, whole ? MOST_MATCHES : LATEST_MATCHES),
    liveRoster.value ?? liveRoster.refresh(),
  ]);

  const mine = ownEntrants(tournament);
  const favoured = [picked, champion(kind)?.id].flatMap((one) => mine.filter((it) => it.id === one));
  const inOrder = [...new Set([...favoured, ...mine])];
  const entered = await findEntered(tournament, standings, inOrder);
  const inHand =
    mine.find((one) => one.id === picked) ?? inOrder.find((one) => entered.includes(one.id)) ?? inOrder[0];
  const own = entered.includes(inHand?.id) ? await readOwn(tournament, standings, inHand.id) : null;
  return { tournament, standings, matches, entered, inHand, own };
}

/**
 * @param {Tournament} tournament
 * @param {Page<Entry>} standings
 * @param {Combatant[]} mine
 */
async function findEntered({ id, format, status }, { items, next }, mine) {
  const found = await Promise.all(
    mine.map(async ({ id: entrant }, place) => {
      if (items.some((entry) => entry.entrant.id === entrant)) return [entrant];
      if (!next || place >= MOST_SOUGHT) return [];
      const { items: joined } = await gather('/tournaments', { entrant, format, status }, STUDIED);
      return joined.some((one) => one.id === id) ? [entrant] : [];
    }),
  );
  return found.flat();
}

/**
 * @param {Tournament} tournament
 * @param {Page<Entry>} standings
 * @param {string} entrant
 * @returns {Promise<Own | null>}
 */
async function readOwn({ id, format }, standings, entrant) {
  /** @param {Entry} entry */
  const isOwn = (entry) => entry.entrant.id === entrant;
  const tomorrow = `${timeIn(DAY_SECONDS).slice(0, 10)}T00:00:00Z`;
  const [neighbours, { items: latest }, { items: pending }] = await Promise.all([
    standings.items.some(isOwn) ? [] : readNeighbours(id, entrant),
    gather('/matches', { tournament: id, entrant }, LATEST_MATCHES * SIFTED),
    gather('/matches', { tournament: id, entrant, status: 'pending' }, STUDIED),
  ]);
  const entry = [...standings.items, ...neighbours].find(isOwn);
  /** @param {Match} match On a ladder, it counts only for the one who drew it. */
  const counts = ({ challenger }) => format !== 'ladder' || challenger.id === entrant;
  const next = pending.find(counts);
  const matches = latest
    .filter((match) => counts(match) && match.status !== 'pending')
    .slice(0, LATEST_MATCHES);
  return entry ? { entry, neighbours, matches, next, tomorrow } : null;
}

/**
 * @param {string} id
 * @param {string} around
 * @returns {Promise<Entry[]>} None if it has withdrawn meanwhile.
 */
function readNeighbours(id, around) {
  return read(`/tournaments/${id}/standings`, { around, limit: NEIGHBOURS }).then(
    ({ items }) => items,
    (error) => (asProblem(error).code === 'not_entered' ? [] : Promise.reject(error)),
  );
}

/**
 * A fighter's latest fights and bouts, which are all that anyone can know of their skills.
 * @param {string} id
 * @returns {Promise<{skill: Skill, won: boolean}[]>}
 */
export async function readRecord(id) {
  const [fights, matches] = await Promise.all([
    gather('/fights', { fighter: id }, STUDIED),
    gather('/matches', { entrant: id, status: 'played' }, STUDIED),
  ]);
  const bouts = [...fights.items, ...matches.items.flatMap((match) => match.bouts)];
  return bouts.map(({ skill, winner }) => ({ skill, won: winner.id === id }));
}
