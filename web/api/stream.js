// The page's one event stream.
//
// It never resumes from where it broke off. Each connection starts from the index's `seq` and has the page
// read afresh, so one path serves a first visit, a restart, a refusal, a reset world and a flood.

/** @import { Index, WorldEvent } from './types.js' */
import { client } from './client.js';
import { sleep } from './clock.js';
import { readMessages } from './messages.js';
import { asProblem } from './problem.js';

/** @typedef {'connecting' | 'live' | 'offline' | 'private'} ConnectionStatus */
/** @typedef {'broken' | 'closed' | 'behind' | 'hidden' | 'private' | 'replaced'} CloseReason */

/**
 * @typedef {object} StreamHandlers
 * @property {() => Promise<Index | null>} arrive Read the index, then what is on show: later events will follow.
 *   Null where the world is private, and there is no token for it.
 * @property {(event: WorldEvent) => void} hear
 * @property {(link: ConnectionStatus) => void} linked
 * @property {() => boolean} watchful Whether to keep listening while the tab is hidden.
 */

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
/** Past this many events a second nobody can read them, and a look now and then costs far less. */
const FLOOD = 300;
const FLOOD_REST_MS = 2000;
/** The server says something every 15 seconds. */
const SILENCE_MS = 20_000;

let connection = new AbortController();

/** Starts again at once, with the token that the client has now. */
export function reconnect() {
  connection.abort();
}

/** @param {StreamHandlers} handlers */
export async function follow(handlers) {
  let retry = FIRST_RETRY_MS;
  const heard = () => {
    retry = FIRST_RETRY_MS;
    handlers.linked('live');
  };
  for (;;) {
    connection = new AbortController();
    const ending = await connect(handlers, heard).catch((error) => asProblem(error).code);
    if (ending === 'hidden') {
      handlers.linked('connecting');
      await untilVisible();
    } else if (ending === 'behind') {
      await sleep(FLOOD_REST_MS);
    } else if (ending === 'private') {
      handlers.linked('private');
      await waitUnlessReconnected(LONGEST_RETRY_MS);
    } else if (ending !== 'replaced') {
      // A server that closes the stream, or refuses the token, has at least been heard from.
      handlers.linked(['closed', 'unauthorized'].includes(ending) ? 'connecting' : 'offline');
      // At a random time, or every page would come back to a restarted server at once.
      await waitUnlessReconnected(retry * (0.5 + Math.random()));
      retry = Math.min(retry * 2, LONGEST_RETRY_MS);
    }
  }
}

/**
 * @param {StreamHandlers} handlers
 * @param {() => void} heard
 * @returns {Promise<CloseReason>}
 */
async function connect(handlers, heard) {
  const index = await handlers.arrive();
  if (connection.signal.aborted) return 'replaced';
  if (!index) return 'private';

  const ended = new AbortController();
  return new Promise((resolve) => {
    /** @param {CloseReason} why */
    const end = (why) => {
      clearTimeout(silence);
      ended.abort();
      resolve(why);
    };
    const awaitSilence = () => setTimeout(() => end('broken'), SILENCE_MS);
    let silence = awaitSilence();
    const flooded = floodDetector();
    client.onEpoch = (epoch) => epoch !== index.epoch && end('behind');
    readMessages(`/events/stream?after=${index.seq}`, ended.signal, {
      onLife() {
        clearTimeout(silence);
        silence = awaitSilence();
        heard();
      },
      /** @param {WorldEvent} event */
      onMessage(event) {
        if (event.type === 'stream.reset' || flooded()) end('behind');
        else handlers.hear(event);
      },
    })
      .then((orderly) => orderly && end('closed'))
      .finally(() => end('broken'));
    connection.signal.addEventListener('abort', () => end('replaced'));
    // A browser allows six connections to a host, so forgotten tabs must not each hold one.
    const restIfHidden = () => document.hidden && !handlers.watchful() && end('hidden');
    document.addEventListener('visibilitychange', restIfHidden, { signal: ended.signal });
    addEventListener('offline', () => end('broken'), { signal: ended.signal });
    restIfHidden();
  });
}

/**
 * A wait that `reconnect` cuts short.
 * @param {number} ms
 */
function waitUnlessReconnected(ms) {
  const { signal } = connection;
  const woken = new Promise((resolve) => signal.addEventListener('abort', resolve));
  return signal.aborted || Promise.race([sleep(ms), woken]);
}

/** Counts a call, and tells whether this second has had too many. */
function floodDetector() {
  let since = 0;
  let count = 0;
  return () => {
    const now = Date.now();
    if (now - since > 1000) [since, count] = [now, 0];
    return ++count > FLOOD;
  };
}

function untilVisible() {
  return new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
}
