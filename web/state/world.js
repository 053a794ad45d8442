// Which world this is, its rules, and whether it can be reached.

/** @import { Index, Rules } from '../api/types.js' */
import { read } from '../api/client.js';

export const world = {
  id: '',
  version: '',
  /** No view opens before these have been read. */
  rules: /** @type {Rules} */ ({}),
  /** @type {'connecting' | 'live' | 'offline'} */
  link: 'connecting',
};

export async function readRules() {
  world.rules = await read('/rules', {}, null);
}

/** @param {Index} index */
export async function enterWorld(index) {
  await readRules();
  world.id = index.world_id;
  world.version = index.version;
}
