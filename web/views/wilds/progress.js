// How far the player has come in the wilds, and what follows from that.

/** @import { Allowance, CatalogRegion, Fighter, Team } from '../../api/types.js' */
/** @import { Cup, Ladder } from '../../state/house-contests.js' */
import { gather, read } from '../../api/client.js';
import { secondsUntil } from '../../api/clock.js';
import { catalog, offered } from '../../state/catalog.js';
import { readCup, readLadder } from '../../state/house-contests.js';
import { Live, about } from '../../state/live.js';
import { liveRoster, roster } from '../../state/roster.js';
import { session } from '../../state/session.js';
import { readOwnTeams } from '../teams/common.js';

/**
 * @typedef {object} Progress
 * @property {Team[]} teams Those that can explore, strongest first.
 * @property {Map<string, number>} items
 * @property {Set<string>} found The species that the player has ever owned.
 * @property {Allowance | null} allowance
 * @property {boolean} hasRival Whether someone would fight the player's fighter at once.
 * @property {Ladder | null} ladder The house's, for teams.
 * @property {Cup | null} cup
 */

const MOST_ENTRIES = 5000;
const RIVALS = 50;
const CHECK_MS = 5000;
/** A rematch wait ends without an event. */
const RIVAL_CHECK_MS = 60_000;

/** @param {Team} team */
const strength = ({ members }) => members.reduce((sum, { level }) => sum + level, 0);

async function readHasRival() {
  if (!liveRoster.value) await liveRoster.refresh();
  const fighter = payer();
  if (!fighter) return true;
  const { items } = await gather(`/fighters/${fighter.id}/opponents`, {}, RIVALS);
  return items.some(({ at_once, blocked_by }) => at_once && !blocked_by);
}

/** @returns {Promise<Progress>} */
async function readProgress() {
  if (!session.player)
    return {
      teams: [],
      items: new Map(),
      found: new Set(),
      allowance: null,
      hasRival: true,
      ladder: null,
      cup: null,
    };
  const path = `/players/${session.player.id}`;
  const [teams, items, collection, allowance, hasRival, ladder, cup] = await Promise.all([
    readOwnTeams(),
    gather(`${path}/items`, {}, MOST_ENTRIES),
    gather(`${path}/collection`, {}, MOST_ENTRIES),
    read(`${path}/allowance`),
    readHasRival(),
    readLadder('teams'),
    readCup('teams'),
  ]);
  return {
    teams: teams.filter(strength).toSorted((one, other) => strength(other) - strength(one)),
    items: new Map(items.items.map(({ item, quantity }) => [item, quantity])),
    found: new Set(collection.items.map(({ species_id }) => species_id)),
    allowance,
    hasRival,
    ladder,
    cup,
  };
}

/** @param {AbortSignal} signal */
export function watchProgress(signal) {
  const live = new Live(
    signal,
    readProgress,
    (event) =>
      about(session.player?.id)(event) ||
      (/^tournament\.(created|started)$/.test(event.type) && Boolean(event.data.tournament?.house)),
  );
  // The allowance resets at midnight without an event, so check the clock.
  const isNewDay = () => live.value?.allowance && secondsUntil(live.value.allowance.resets_at) <= 0;
  const timers = [
    setInterval(() => isNewDay() && live.refreshSoon(), CHECK_MS),
    setInterval(() => live.value?.hasRival === false && live.refreshSoon(), RIVAL_CHECK_MS),
  ];
  signal.addEventListener('abort', () => timers.forEach(clearInterval));
  return live;
}

/** The ids of the regions, easiest first. */
export function regionIds() {
  const { regions } = catalog;
  return offered(regions).toSorted((one, other) => regions[one].levels[0] - regions[other].levels[0]);
}

/** @param {CatalogRegion} region */
export const speciesOf = ({ species }) => offered(catalog.species).filter((id) => Object.hasOwn(species, id));

/** @type {(region: CatalogRegion, progress: Progress) => boolean} */
export const isOpen = ({ needs }, { items }) => !needs || items.has(needs);

/** @type {(region: CatalogRegion, progress: Progress) => number} */
export const countMissing = (region, { found }) => speciesOf(region).filter((id) => !found.has(id)).length;

/** @param {Team} team */
export const topLevel = ({ members }) => Math.max(...members.map(({ level }) => level));

/** The player's battle in the wilds, of which there is one at most. */
export const expedition = () => roster().battles.find(({ region }) => region);

/**
 * The fighter who pays in the shop: the one with the most to spend.
 * @returns {Fighter | undefined}
 */
export function payer() {
  const own = roster().fighters.filter(({ owner }) => owner);
  return own.toSorted((one, other) => other.spendable - one.spendable)[0];
}
