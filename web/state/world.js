// Which world this is, its rules, and whether it can be reached.

/** @import { ConnectionStatus } from '../api/stream.js' */
/** @import { Index, Ruleset } from '../api/types.js' */
import { HOME, IS_LISTED } from '../api/address.js';
import { read } from '../api/client.js';
import { setLead } from '../api/clock.js';
import { catalog, readCatalog } from './catalog.js';

/** A listed world's name. The home world has none. */
export const WORLD_NAME = IS_LISTED ? HOME.pathname.split('/').at(-2) : undefined;

/** What to call this world: its name if it is listed, or else its game's title. */
export const worldName = () => WORLD_NAME ?? catalog.theme.title;

/**
 * A download's name, with the world's in front.
 * @param {string} name
 */
export function fileName(name) {
  const words = worldName().match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? [];
  return [...words, name].join('-').toLowerCase();
}

export const world = {
  id: '',
  /** Null until the world has been loaded. */
  epoch: /** @type {number | null} */ (null),
  /** Whether reading the world needs a token. */
  private: false,
  /** The sequence number of the latest known event. */
  seq: 0,
  /** Whether the epoch has changed since the page opened, as it does when a backup is restored. */
  rewound: false,
  /** Whether the server's admin has deleted this listed world since the page opened. */
  deleted: false,
  version: '',
  /** Loaded before any view opens, except a private world's sign-in view. */
  rules: /** @type {Ruleset} */ ({}),
  /** @type {ConnectionStatus} */
  link: 'connecting',
};

export async function readRules() {
  world.rules = await read('/rules');
  world.private = world.rules.entry.private;
}

/**
 * @param {Index} index
 * @returns {Promise<boolean>} Whether the state loaded earlier is still valid.
 */
export async function loadWorld(index) {
  setLead(index.clock_lead_seconds ?? 0);
  await Promise.all([readRules(), readCatalog()]);
  const known = world.epoch !== null;
  const newEpoch = known && index.epoch !== world.epoch;
  // A store restored by hand keeps its epoch, so also check that `seq` has not gone back.
  const stillValid = known && !newEpoch && index.seq >= world.seq;
  world.rewound ||= newEpoch;
  world.epoch = index.epoch;
  world.seq = index.seq;
  return stillValid;
}

export function unloadWorld() {
  world.epoch = null;
}

export const isWorldLoaded = () => world.epoch !== null;
export const isClosed = () => isWorldLoaded() && world.rules.entry.access === 'closed';
export const takesSignUps = () => isWorldLoaded() && ['open', 'players'].includes(world.rules.entry.access);
