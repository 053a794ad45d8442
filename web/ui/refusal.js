// The last action's error (a refusal). It is cleared once its cause may have passed.

/** @import { Problem } from '../api/problem.js' */
import { secondsUntil } from '../api/clock.js';
import { listen } from '../state/live.js';
import { inLocalTime, timeLeft } from './format.js';
import { router } from './router.js';

/**
 * @typedef {object} Attempt
 * @property {string} name The action's name.
 * @property {unknown} stateKey The action's `stateKey` at the time.
 * @property {number} visit
 */

/** @type {Attempt & {problem: Problem, serverBack?: boolean} | null} */
let last = null;

listen(new AbortController().signal, {
  onEvent({ seq, type, subjects, data }) {
    if (!last || last.problem.inDoubt || seq <= last.problem.seq) return;
    const { obstacle, retryAt } = last.problem;
    const moved = obstacle && !retryAt && [...subjects, data.challenge?.id].includes(obstacle);
    if (moved || type === 'rules.changed' || type === 'catalog.changed') last = null;
  },
});

/** @param {Attempt & {problem: Problem} | null} refusal */
export function setRefusal(refusal) {
  last = refusal;
}

/** Called on reconnecting. Clears a transient error, but keeps one for a write whose outcome is unknown. */
export function noteReconnected() {
  if (last?.problem.inDoubt) last.serverBack = true;
  else if (last?.problem.passing) last = null;
}

/**
 * @param {string} name
 * @param {unknown} [stateKey]
 */
export function refusalOf(name, stateKey) {
  if (last?.name !== name || last.stateKey !== stateKey || last.visit !== router.visits) return null;
  const { retryAt } = last.problem;
  return retryAt && secondsUntil(retryAt) <= 0 ? null : last.problem;
}

/** @param {Problem} problem */
export function explain({ inDoubt, retryAt, detail }) {
  if (retryAt) return `Too soon. You can try again in ${timeLeft(retryAt)}.`;
  if (!inDoubt) return inLocalTime(detail);
  const cause = last?.serverBack ? 'The server is back, but never answered' : 'No answer came';
  return `${cause}, so this may have happened or not. Press again to make sure: it will not happen twice.`;
}
