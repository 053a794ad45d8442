// The page's one event stream.
//
// It never resumes where it broke off. Each connection reads the index (`GET /`), reloads the data on screen,
// and streams from the index's `seq`. So one code path handles a first visit, a server restart, a refused
// stream, a restored world and an event flood.

/** @import { Index, StreamReset, WorldEvent } from './types.js' */
import { client } from './client.js';
import { sleep } from './clock.js';
import { readMessages } from './messages.js';
import { asProblem } from './problem.js';

/** @typedef {'connecting' | 'live' | 'offline' | 'private'} ConnectionStatus */
/** @typedef {'broken' | 'closed' | 'behind' | 'hidden' | 'private' | 'replaced'} CloseReason */

/**
 * @typedef {object} StreamHandlers
 * @property {() => Promise<Index | null>} arrive Reads the index, then reloads the data on screen. Resolves
 *   to null if the world is deleted, or is private and there is no token.
 * @property {(event: WorldEvent) => void} hear
 * @property {(link: ConnectionStatus) => void} linked
 * @property {() => boolean} watchful Whether to keep listening while the tab is hidden.
 */

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
/** Above this many events a second, the page polls. Nobody can read that many, and polling is cheaper. */
const FLOOD = 300;
const FLOOD_REST_MS = 2000;
/** The server sends a keep-alive every 15 seconds. */
const SILENCE_MS = 20_000;

let connection = new AbortController();

/** Reconnects immediately, with the client's current token. */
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
      // A server that closes the stream or refuses the token is reachable, so the page is not offline.
      handlers.linked(['closed', 'unauthorized'].includes(ending) ? 'connecting' : 'offline');
      // Jitter keeps all the clients from reconnecting to a restarted server at once.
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
      /** @param {WorldEvent | StreamReset} event */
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

/** Returns a function that counts an event, and reports whether this second has had too many. */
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
