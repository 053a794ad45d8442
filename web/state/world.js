// Which world this is, its rules, and whether it can be reached.

/** @import { Index, Rules } from '../api/types.js' */
/** @import { ConnectionStatus } from '../api/stream.js' */
import { read } from '../api/client.js';
import { setLead } from '../api/clock.js';

export const world = {
  id: '',
  /** Null until the world has been entered. */
  epoch: /** @type {number | null} */ (null),
  /** Reading it needs a token. */
  private: false,
  /** The last event known of. */
  seq: 0,
  /** Its past has changed since the page was opened, as when a backup is restored. */
  rewound: false,
  version: '',
  /** No view but a private world's gate opens before these have been read. */
  rules: /** @type {Rules} */ ({}),
  /** @type {ConnectionStatus} */
  link: 'connecting',
};

export async function readRules() {
  world.rules = await read('/rules');
  world.private = world.rules.entry.private;
}

/**
 * @param {Index} index
 * @returns {Promise<boolean>} Whether what was known of it still holds.
 */
export async function loadWorld(index) {
  setLead(index.clock_lead_seconds ?? 0);
  await readRules();
  const known = world.epoch !== null;
  const newEpoch = known && index.epoch !== world.epoch;
  // A store that was put back by hand keeps its epoch.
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
