// Runs before each connection to the event stream. It finds out which world this is and whether this browser
// may read it, then reloads or resets the page's state.

/** @import { Index } from '../api/types.js' */
import { IS_LISTED } from '../api/address.js';
import { gather, read } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { broadcast, broadcastGap, refreshAll } from './live.js';
import { resetState } from './reset.js';
import { resumeSession, session } from './session.js';
import { load, setWorldId } from './storage.js';
import { loadWorld, isWorldLoaded, unloadWorld, world } from './world.js';

const MAX_MISSED_ERASURES = 100;

let started = false;

function readPublicIndex() {
  return read('/', {}, null).catch((error) =>
    IS_LISTED && asProblem(error).code === 'not_found' ? null : Promise.reject(error),
  );
}

/** @returns {Promise<Index | null>} Null if the world is deleted, or is private and this browser has no token. */
async function readIndex() {
  const publicIndex = await readPublicIndex();
  // A new world has taken the name.
  if (publicIndex && world.deleted) return reload();
  world.deleted = !publicIndex;
  if (!publicIndex) return null;
  world.version = publicIndex.version;
  world.private = publicIndex.private;
  if (publicIndex.world_id) return publicIndex;
  if (!world.id) {
    world.id = load('world')?.id ?? '';
    resumeSession();
  }
  return session.token ? read('/') : null;
}

/**
 * Reloading covers every other event that was missed, but not the names that are kept outside a `Live` value.
 * @returns {Promise<boolean>} False if there is no telling what was erased.
 */
async function hearMissedErasures() {
  const query = { type: 'erasure.finished', after: world.seq, order: 'newest' };
  try {
    const { items } = await gather('/events', query, MAX_MISSED_ERASURES);
    items.forEach(broadcast);
    return items.length < MAX_MISSED_ERASURES;
  } catch (error) {
    if (asProblem(error).code !== 'history_unavailable') throw error;
    return false;
  }
}

/** @param {() => void} start Opens the first view. */
export async function connectToWorld(start) {
  const wasDeleted = world.deleted;
  const index = await readIndex();
  let stillValid = !isWorldLoaded() && world.deleted === wasDeleted;
  if (!index) unloadWorld();
  else {
    const another = started && world.id !== index.world_id;
    setWorldId(index.world_id);
    if (another) return reload();
    const missed = isWorldLoaded() && index.seq > world.seq;
    if (missed) broadcastGap();
    const caughtUp = !missed || (await hearMissedErasures());
    stillValid = (await loadWorld(index)) && caughtUp;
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
