// Loads everything that a tournament's view shows.

/** @import { Match, Page, Ref, Skill, Standing, Tournament } from '../api/types.js' */
/** @import { Pager } from './live-list.js' */
import { gather, read } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { nameOf } from '../game/labels.js';
import { ownCombatants, selectedCombatant } from './choices.js';
import { readEntries } from './entries.js';
import { liveRoster, roster } from './roster.js';

/** @typedef {Ref} Entrant A fighter, creature or team. */

/**
 * The entry of the player's selected entrant.
 * @typedef {object} OwnEntry
 * @property {Standing} entry
 * @property {Standing[]} neighbours The entry and those next to it, if it ranks below the loaded standings.
 * @property {Match[]} matches Its latest played matches.
 * @property {Match | undefined} next Its pending match.
 */

/**
 * @typedef {object} TournamentData
 * @property {Tournament} tournament
 * @property {Page<Standing>} standings
 * @property {Match[]} matches All of them for a bracket or a cross-table, and otherwise the latest.
 * @property {Standing[]} entries Those of the player's entrants.
 * @property {Entrant | undefined} selected
 * @property {OwnEntry | null} own
 * @property {Tournament | undefined} sequel Once it has ended, the next in its series.
 */

const MAX_CROSS_TABLE_ENTRIES = 32;
export const LATEST_MATCHES = 8;
const MAX_MATCHES = 1024;
/**
 * Other formats load this many times more rows than a ladder, which stays short to keep the player's row in
 * sight.
 */
const NON_LADDER_ROWS_FACTOR = 4;
/** On a ladder, about half of an entrant's matches were started by others, and are filtered out. */
const OVERFETCH_FACTOR = 4;
const NEIGHBOURS = 3;
const LOOKUP_LIMIT = 100;

/**
 * Teams with members of their own come first.
 * @param {Tournament} tournament
 * @returns {Entrant[]}
 */
export function ownEntrants({ kind, house }) {
  if (kind !== 'teams')
    return ownCombatants(kind).flatMap((one) => (one.house ? [] : { id: one.id, name: nameOf(one) }));
  const teams = roster().teams.filter((team) => !team.house && !(house && team.dealt));
  return teams.toSorted((one, other) => other.members.length - one.members.length);
}

/** @param {Tournament} tournament */
export const hasCrossTable = ({ format, entries, cycles }) =>
  format === 'round_robin' &&
  entries <= MAX_CROSS_TABLE_ENTRIES &&
  (cycles * entries * (entries - 1)) / 2 <= MAX_MATCHES;

/**
 * @param {string} id
 * @param {Pager} pager
 * @param {string} picked The id of the combatant selected in this view, if any.
 * @returns {Promise<TournamentData>}
 */
export async function readTournament(id, { length }, picked) {
  /** @type {Tournament} */
  const tournament = await read(`/tournaments/${id}`);
  const { format, kind } = tournament;
  const whole = format === 'knockout' || hasCrossTable(tournament);
  const [standings, { items: matches }, sequel] = await Promise.all([
    gather(
      `/tournaments/${id}/standings`,
      {},
      format === 'ladder' ? length : length * NON_LADDER_ROWS_FACTOR,
    ),
    gather('/matches', { tournament: id }, whole ? MAX_MATCHES : LATEST_MATCHES),
    readSequel(tournament),
    liveRoster.value ?? liveRoster.refresh(),
  ]);

  const mine = ownEntrants(tournament);
  const usual = kind === 'teams' ? '' : selectedCombatant(kind)?.id;
  const favoured = [picked, usual].flatMap((one) => mine.filter((it) => it.id === one));
  const inOrder = [...new Set([...favoured, ...mine])];
  const entries = await readEntries(tournament, inOrder, standings);
  const withId = (/** @type {string | undefined} */ wanted) => mine.find((one) => one.id === wanted);
  const selected = withId(picked) ?? withId(entries.at(0)?.entrant.id) ?? inOrder.at(0);
  const entry = entries.find(({ entrant }) => entrant.id === selected?.id);
  const own = entry ? await readOwn(tournament, standings, entry) : null;
  return { tournament, standings, matches, entries, selected, own, sequel };
}

/**
 * One that is far back in its series gets the latest.
 * @param {Tournament} tournament
 * @returns {Promise<Tournament | undefined>}
 */
async function readSequel({ id, series, ended_at }) {
  if (!series || !ended_at) return undefined;
  const { items } = await gather('/tournaments', { series }, LOOKUP_LIMIT);
  const place = items.findIndex((one) => one.id === id);
  return place < 0 ? items[0] : items[place - 1];
}

/**
 * @param {Tournament} tournament
 * @param {Page<Standing>} standings
 * @param {Standing} entry
 * @returns {Promise<OwnEntry>}
 */
async function readOwn({ id, format }, standings, entry) {
  const entrant = entry.entrant.id;
  const [neighbours, { items: latest }, { items: pending }] = await Promise.all([
    standings.items.includes(entry) ? [] : readNeighbours(id, entrant),
    gather('/matches', { tournament: id, entrant }, LATEST_MATCHES * OVERFETCH_FACTOR),
    gather('/matches', { tournament: id, entrant, status: 'pending' }, LOOKUP_LIMIT),
  ]);
  /** @param {Match} match On a ladder, a match counts only for its challenger. */
  const counts = ({ challenger }) => format !== 'ladder' || challenger.id === entrant;
  const next = pending.find(counts);
  const matches = latest
    .filter((match) => counts(match) && match.status !== 'pending')
    .slice(0, LATEST_MATCHES);
  return { entry, neighbours, matches, next };
}

/**
 * @param {string} id
 * @param {string} around
 * @returns {Promise<Standing[]>} Empty if the entrant has withdrawn meanwhile.
 */
function readNeighbours(id, around) {
  return read(`/tournaments/${id}/standings`, { around, limit: NEIGHBOURS }).then(
    ({ items }) => items,
    (error) => (asProblem(error).code === 'not_entered' ? [] : Promise.reject(error)),
  );
}

/**
 * A fighter's latest fights and tournament bouts, which are the only public evidence of their skill levels.
 * @param {string} id
 * @returns {Promise<{skill: Skill, won: boolean}[]>}
 */
export async function readSkillRecord(id) {
  const [fights, matches] = await Promise.all([
    gather('/fights', { fighter: id }, LOOKUP_LIMIT),
    gather('/matches', { entrant: id, status: 'played' }, LOOKUP_LIMIT),
  ]);
  const bouts = [...fights.items, ...matches.items.flatMap((match) => match.bouts)];
  return bouts.map(({ skill, winner }) => ({ skill, won: winner.id === id }));
}
