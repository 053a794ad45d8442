// The ladder and the cup that the house hosts for one kind of entrant, and the player's part in them.

/** @import { Page, Standing, Tournament } from '../api/types.js' */
import { gather } from '../api/client.js';
import { readEntries } from './entries.js';
import { liveRoster } from './roster.js';
import { ownEntrants } from './tournament.js';
import { world } from './world.js';

/** @typedef {Tournament['kind']} Kind */
/** @typedef {{cup: Tournament, isIn: boolean}} Cup */

/**
 * @typedef {object} Ladder
 * @property {Tournament} ladder
 * @property {Standing[]} top The first standings, which may include the house's entries.
 * @property {Standing | undefined} mine The player's entry, unless it has withdrawn.
 * @property {boolean} hasLeft Whether the player has only withdrawn entries.
 */

const TOP = 20;

/**
 * @param {Record<string, string>} query
 * @returns {Promise<Tournament | undefined>}
 */
export async function newestOfTheHouse(query) {
  return (await gather('/tournaments', { house: 'true', ...query }, 1)).items[0];
}

/**
 * @param {Tournament} tournament
 * @param {Page<Standing>} [standings]
 */
async function ownEntries(tournament, standings) {
  if (!liveRoster.value) await liveRoster.refresh();
  return readEntries(tournament, ownEntrants(tournament), standings);
}

/**
 * The kinds of entrant that the house holds contests for, the game's main one first.
 * @returns {Kind[]}
 */
export const hostedKinds = () =>
  world.rules.house.teams ? ['teams', 'fighters'] : ['fighters', 'creatures'];

/**
 * @param {Kind} kind
 * @returns {Promise<Ladder | null>}
 */
export async function readLadder(kind) {
  if (world.rules.house.ladder === 'none' || !hostedKinds().includes(kind)) return null;
  const ladder = await newestOfTheHouse({ kind, format: 'ladder', status: 'running' });
  if (!ladder) return null;
  const standings = await gather(`/tournaments/${ladder.id}/standings`, {}, TOP);
  const [entry] = await ownEntries(ladder, standings);
  const hasLeft = Boolean(entry?.withdrawn);
  return { ladder, top: standings.items, mine: hasLeft ? undefined : entry, hasLeft };
}

/**
 * @param {Kind} kind
 * @returns {Promise<Cup | null>}
 */
export async function readCup(kind) {
  if (world.rules.house.cup === 'none' || kind === 'creatures' || !hostedKinds().includes(kind)) return null;
  const cup = await newestOfTheHouse({ kind, format: 'knockout' });
  if (!cup) return null;
  // A knockout's entrant is out after one loss.
  const entries = await ownEntries(cup);
  return { cup, isIn: entries.some(({ withdrawn, played, points }) => !withdrawn && played === points) };
}
