// Runs before each connection to the event stream. It finds out which world this is and whether this browser
// may read it, then reloads or resets the page's state.

/** @import { Index } from '../api/types.js' */
import { read } from '../api/client.js';
import { refreshAll } from './live.js';
import { resetState } from './reset.js';
import { resumeSession, session } from './session.js';
import { load, setWorldId } from './storage.js';
import { loadWorld, isWorldLoaded, unloadWorld, world } from './world.js';

let started = false;

/** @returns {Promise<Index | null>} Null if the world is private and this browser has no token for it. */
async function readIndex() {
  const publicIndex = await read('/', {}, null);
  world.version = publicIndex.version;
  world.private = publicIndex.private;
  if (publicIndex.world_id) return publicIndex;
  if (!world.id) {
    world.id = load('world')?.id ?? '';
    resumeSession();
  }
  return session.token ? read('/') : null;
}

/** @param {() => void} start Opens the first view. */
export async function connectToWorld(start) {
  const index = await readIndex();
  let stillValid = !isWorldLoaded();
  if (!index) unloadWorld();
  else {
    const another = started && world.id !== index.world_id;
    setWorldId(index.world_id);
    if (another) return reload();
    stillValid = await loadWorld(index);
  }

  if (!started) {
    started = true;
    resumeSession();
    start();
  } else if (!stillValid) resetState();
  else if (index) await refreshAll();
  return index;
}

/**
 * Reloads the page, because a different world is now at this address.
 * @returns {Promise<never>}
 */
function reload() {
  location.reload();
  return new Promise(() => {});
}
