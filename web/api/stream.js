// The page's one event stream.
//
// It never resumes from where it broke off. Each connection starts from the index's `seq` and has the page
// read afresh, so one path serves a first visit, a restart, a refusal, a reset world and a flood.

/** @import { Index, WorldEvent } from './types.js' */
import { read } from './client.js';
import { sleep } from './clock.js';
import { asProblem } from './problem.js';

/**
 * @typedef {object} Follower
 * @property {(index: Index) => Promise<void>} arrive Read what is on show: later events will follow.
 * @property {(event: WorldEvent) => void} hear
 * @property {(online: boolean) => void} connected
 * @property {() => boolean} watchful Whether to keep listening while the tab is hidden.
 */

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
/** Past this many events a second nobody can read them, and a look now and then costs far less. */
const FLOOD = 300;
const FLOOD_REST_MS = 2000;

/** @param {Follower} follower */
export async function follow(follower) {
  let retry = FIRST_RETRY_MS;
  const opened = () => {
    retry = FIRST_RETRY_MS;
    follower.connected(true);
  };
  for (;;) {
    const ending = await connect(follower, opened).catch((error) => asProblem(error).code);
    if (ending === 'hidden') {
      await shown();
    } else if (ending === 'behind') {
      await sleep(FLOOD_REST_MS);
    } else {
      follower.connected(false);
      // At a random time, or every page would come back to a restarted server at once.
      await sleep(retry * (0.5 + Math.random()));
      retry = Math.min(retry * 2, LONGEST_RETRY_MS);
    }
  }
}

/**
 * @param {Follower} follower
 * @param {() => void} opened
 * @returns {Promise<'broken' | 'behind' | 'hidden'>} Why it ended.
 */
async function connect(follower, opened) {
  /** @type {Index} */
  const index = await read('/', {}, null);
  await follower.arrive(index);

  const source = new EventSource(`/events/stream?after=${index.seq}`);
  const ended = new AbortController();
  return new Promise((resolve) => {
    /** @param {'broken' | 'behind' | 'hidden'} why */
    const end = (why) => {
      source.close();
      ended.abort();
      resolve(why);
    };
    const flooded = floodGauge();
    source.onopen = opened;
    source.onerror = () => end('broken');
    source.onmessage = ({ data }) => {
      /** @type {WorldEvent} */
      const event = JSON.parse(data);
      if (event.type === 'stream.reset' || flooded()) end('behind');
      else follower.hear(event);
    };
    // A browser allows six connections to a host, so forgotten tabs must not each hold one.
    const restIfHidden = () => document.hidden && !follower.watchful() && end('hidden');
    document.addEventListener('visibilitychange', restIfHidden, { signal: ended.signal });
    addEventListener('offline', () => end('broken'), { signal: ended.signal });
    restIfHidden();
  });
}

/** Counts a call, and tells whether this second has had too many. */
function floodGauge() {
  let since = 0;
  let count = 0;
  return () => {
    const now = Date.now();
    if (now - since > 1000) [since, count] = [now, 0];
    return ++count > FLOOD;
  };
}

function shown() {
  return new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
}
