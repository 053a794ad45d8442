// When a failed request is sent again.

import { TiltyardError } from './errors.js';
import { sleep } from './timers.js';

const FIRST_PAUSE_MS = 400;
/** Well under a live contest's turn, so that a bot is back in time after a restart of the server. */
const LONGEST_PAUSE_MS = 2000;

/** These routes issue tokens. The server stores none, so it cannot replay them and would act twice. */
const IGNORES_THE_KEY =
  /(^|\/)(players|players\/import|tokens|devices|recovery-link|worlds|admin-token)\/?(\?|$)/;

/**
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {{method: string, path: string, signal?: AbortSignal}} request
 * @param {{retryFor: number, attempts: number}} limits
 * @returns {Promise<T>}
 */
export async function withRetries(attempt, { method, path, signal }, { retryFor, attempts }) {
  let deadline;
  let inDoubt = false;
  for (let failures = 1; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof TiltyardError)) throw error;
      // A refusal by the game shows that no earlier attempt worked: that one would have been replayed.
      if (!wasTurnedAway(error)) inDoubt = method !== 'GET' && (error.transient || error.status === 500);
      error.inDoubt = inDoubt;

      const isUnsafe = inDoubt && method === 'POST' && IGNORES_THE_KEY.test(path);
      const pause = pauseAfter(failures, error);
      deadline ??= performance.now() + retryFor * 1000;
      if (!error.transient || isUnsafe || failures >= attempts) throw error;
      if (performance.now() + pause > deadline) throw error;
      await sleep(pause, signal);
    }
  }
}

/**
 * Whether the request surely went no further than the door, which says nothing of earlier attempts.
 * @param {TiltyardError} error
 */
function wasTurnedAway({ status, cause }) {
  return [401, 408, 429].includes(status) || Object(cause).cause?.code === 'ECONNREFUSED';
}

/**
 * In milliseconds. The jitter keeps clients from returning to a restarted server all at once.
 * @param {number} failures How many there have been in a row.
 * @param {TiltyardError} [error]
 */
export function pauseAfter(failures, error) {
  const backoff = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
  return Math.max(backoff * (1 - Math.random() / 2), (error?.retryAfter ?? 0) * 1000);
}
