// Which world this is, its rules, and whether it can be reached.

/** @import { Index, Rules } from '../api/types.js' */
/** @import { Link } from '../api/stream.js' */
import { read } from '../api/client.js';

export const world = {
  id: '',
  epoch: 0,
  /** The last event known of. */
  seq: 0,
  /** Its past has changed since the page was opened, as when a backup is restored. */
  rewound: false,
  version: '',
  /** No view opens before these have been read. */
  rules: /** @type {Rules} */ ({}),
  /** @type {Link} */
  link: 'connecting',
};

export async function readRules() {
  world.rules = await read('/rules', {}, null);
}

/**
 * @param {Index} index
 * @returns {Promise<boolean>} Whether what was known of it still holds.
 */
export async function enterWorld(index) {
  await readRules();
  const newEpoch = Boolean(world.id) && index.epoch !== world.epoch;
  // A store that was put back by hand keeps its epoch.
  const holds = !newEpoch && index.seq >= world.seq;
  world.rewound ||= newEpoch;
  world.id = index.world_id;
  world.epoch = index.epoch;
  world.seq = index.seq;
  world.version = index.version;
  return holds;
}
