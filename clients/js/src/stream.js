// Server-sent events, read with fetch. EventSource cannot send a token, gives up after a proxy's 502, and
// hides the keep-alive comments that tell an idle server from one that has hung.

/** @import { StreamMessage } from '../types/schema.js' */
import { TiltyardError, Unreachable } from './errors.js';
import { pauseAfter } from './retry.js';
import { Watchdog, sleep } from './timers.js';

/** The server sends a keep-alive every 15 seconds. */
const SILENCE_SECONDS = 35;

/**
 * Yields the messages that each chunk completes, which is none for a keep-alive.
 * @param {Response} response
 * @returns {AsyncGenerator<StreamMessage[], void>}
 */
export async function* readChunks(response) {
  if (!response.body) return;
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  try {
    for (;;) {
      const { value } = await reader.read().catch((cause) => {
        throw new Unreachable('The stream of events broke.', undefined, cause);
      });
      if (!value) return;
      const lines = (unfinished + decoder.decode(value, { stream: true })).split('\n');
      unfinished = lines.pop() ?? '';
      yield lines.filter((line) => line.startsWith('data:')).map((line) => JSON.parse(line.slice(5)));
    }
  } finally {
    // It fails if the stream has broken, and then there is nothing to close.
    await reader.cancel().catch(() => {});
  }
}

/**
 * Yields each event once and in order, however often the connection breaks.
 * @param {(after: number, signal: AbortSignal) => Promise<Response>} open
 * @param {Headers} headers Those of a recent response, which say what world this is.
 * @param {number} after
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<StreamMessage, never>}
 */
export async function* follow(open, headers, after, signal) {
  let timeline = timelineOf(headers);
  for (let failures = 1; ; failures++) {
    const watchdog = new Watchdog(SILENCE_SECONDS, signal);
    let failure;
    try {
      const response = await open(after, watchdog.signal);
      failures = 1;
      // The server cannot know that the events up to `after` came from before a restore.
      if (timelineOf(response.headers) !== timeline) {
        await response.body?.cancel().catch(() => {});
        [timeline, after] = [timelineOf(response.headers), Number(response.headers.get('World-Seq'))];
        yield { type: 'stream.reset', seq: after };
        continue;
      }
      for await (const messages of readChunks(response)) {
        // A slow caller is not a silent server.
        watchdog.stop();
        for (const message of messages) {
          signal?.throwIfAborted();
          after = message.seq;
          yield message;
        }
        watchdog.start();
      }
    } catch (error) {
      if (!(error instanceof TiltyardError && error.transient)) throw error;
      failure = error;
    } finally {
      watchdog.stop();
    }
    await sleep(pauseAfter(failures, failure), signal);
  }
}

/** @param {Headers} headers */
const timelineOf = (headers) => `${headers.get('World-Id')} ${headers.get('World-Epoch')}`;
