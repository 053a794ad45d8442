// Reaching the world, at first and after each break: which it is, and whether this browser may read it.

/** @import { Index } from '../api/types.js' */
import { read } from '../api/client.js';
import { startAfresh } from './afresh.js';
import { refreshAll } from './live.js';
import { resumeSession, session } from './session.js';
import { load, settleIn } from './storage.js';
import { enterWorld, hasEntered, leaveWorld, world } from './world.js';

let started = false;

/** @returns {Promise<Index | null>} Null where the world is private, and this browser has no token for it. */
async function readIndex() {
  const greeting = await read('/', {}, null);
  world.version = greeting.version;
  world.private = greeting.private;
  if (greeting.world_id) return greeting;
  if (!world.id) {
    world.id = load('world')?.id ?? '';
    resumeSession();
  }
  return session.token ? read('/') : null;
}

/** @param {() => void} start Opens the first view. */
export async function arrive(start) {
  const index = await readIndex();
  let holds = !hasEntered();
  if (!index) leaveWorld();
  else {
    const another = started && world.id !== index.world_id;
    settleIn(index.world_id);
    if (another) return reload();
    holds = await enterWorld(index);
  }

  if (!started) {
    started = true;
    resumeSession();
    start();
  } else if (!holds) startAfresh();
  else if (index) await refreshAll();
  return index;
}

/**
 * Nothing known of the old world holds in a new one.
 * @returns {Promise<never>}
 */
function reload() {
  location.reload();
  return new Promise(() => {});
}
