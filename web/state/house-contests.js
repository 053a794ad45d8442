// The ladder and the cup that the house hosts for one kind of entrant, and the player's part in them.

/** @import { Ref, Standing, Tournament } from '../api/types.js' */
import { gather, read } from '../api/client.js';
import { liveRoster, roster } from './roster.js';
import { world } from './world.js';

/** @typedef {'fighters' | 'teams'} Kind */
/** @typedef {{ladder: Tournament, mine: Standing | undefined}} Ladder `mine` is left out once withdrawn. */
/** @typedef {{cup: Tournament, isIn: boolean}} Cup */

/** Checking whether an entrant has entered costs one request each. */
const MAX_LOOKUPS = 6;

/**
 * @param {Record<string, string>} query
 * @returns {Promise<Tournament | undefined>}
 */
export async function newestOfTheHouse(query) {
  return (await gather('/tournaments', { house: 'true', ...query }, 1)).items[0];
}

/**
 * The player's entry that has not been withdrawn.
 * @param {Tournament} tournament
 * @param {Kind} kind
 * @returns {Promise<Standing | undefined>}
 */
async function ownEntry({ id, format, status }, kind) {
  if (!liveRoster.value) await liveRoster.refresh();
  /** @type {Ref[]} */
  const own = roster()[kind].filter(({ house }) => !house);
  const entries = await Promise.all(
    own.slice(0, MAX_LOOKUPS).map(async ({ id: entrant }) => {
      const joined = await newestOfTheHouse({ kind, format, status, entrant });
      return joined?.id === id ? read(`/tournaments/${id}/entries/${entrant}`) : undefined;
    }),
  );
  return entries.find((entry) => entry && !entry.withdrawn);
}

/** @param {Kind} kind */
const isHosted = (kind) => kind === 'fighters' || world.rules.house.teams;

/**
 * @param {Kind} kind
 * @returns {Promise<Ladder | null>}
 */
export async function readLadder(kind) {
  if (world.rules.house.ladder === 'none' || !isHosted(kind)) return null;
  const ladder = await newestOfTheHouse({ kind, format: 'ladder', status: 'running' });
  return ladder ? { ladder, mine: await ownEntry(ladder, kind) } : null;
}

/**
 * @param {Kind} kind
 * @returns {Promise<Cup | null>}
 */
export async function readCup(kind) {
  if (world.rules.house.cup === 'none' || !isHosted(kind)) return null;
  const cup = await newestOfTheHouse({ kind, format: 'knockout' });
  return cup ? { cup, isIn: Boolean(await ownEntry(cup, kind)) } : null;
}
