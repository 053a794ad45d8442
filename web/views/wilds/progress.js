// How far the player has come in the wilds, and what follows from that.

/** @import { Allowance, CatalogRegion, Fighter, Team } from '../../api/types.js' */
import { gather, read } from '../../api/client.js';
import { catalog, offered } from '../../state/catalog.js';
import { roster } from '../../state/roster.js';
import { session } from '../../state/session.js';
import { readOwnTeams } from '../teams/common.js';

/**
 * @typedef {object} Progress
 * @property {Team[]} teams Those that can explore, strongest first.
 * @property {Map<string, number>} items
 * @property {Set<string>} found The species that the player has ever owned.
 * @property {Allowance | null} allowance
 */

const MOST_ENTRIES = 5000;

/** @param {Team} team */
const strength = ({ members }) => members.reduce((sum, { level }) => sum + level, 0);

/** @returns {Promise<Progress>} */
export async function readProgress() {
  if (!session.player) return { teams: [], items: new Map(), found: new Set(), allowance: null };
  const path = `/players/${session.player.id}`;
  const [teams, items, collection, allowance] = await Promise.all([
    readOwnTeams(),
    gather(`${path}/items`, {}, MOST_ENTRIES),
    gather(`${path}/collection`, {}, MOST_ENTRIES),
    read(`${path}/allowance`),
  ]);
  return {
    teams: teams.filter(strength).toSorted((one, other) => strength(other) - strength(one)),
    items: new Map(items.items.map(({ item, quantity }) => [item, quantity])),
    found: new Set(collection.items.map(({ species_id }) => species_id)),
    allowance,
  };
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
