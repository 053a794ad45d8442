// The last action's error (a refusal). It is cleared once its cause may have passed.

/** @import { Problem } from '../api/problem.js' */
import { secondsUntil } from '../api/clock.js';
import { listen } from '../state/live.js';
import { Notice } from '../state/notice.js';
import { session } from '../state/session.js';
import { timeLeft } from './format.js';
import { router } from './router.js';
import { plainWords } from './wording.js';

/**
 * @typedef {object} Attempt
 * @property {string} name The action's name.
 * @property {unknown} stateKey The action's `stateKey` at the time.
 * @property {number} visit
 */

/** @type {Attempt & {problem: Problem, notice: Notice, serverBack?: boolean} | null} */
let last = null;

listen(new AbortController().signal, {
  onEvent({ seq, type, subjects, data }) {
    if (!last || last.problem.inDoubt || seq <= last.problem.seq) return;
    const { code, obstacle, retryAt } = last.problem;
    const moved = obstacle && !retryAt && [...subjects, data.challenge?.id].includes(obstacle);
    // The refusal may name only a fighter, while the event names only its owner.
    const pardoned = code.endsWith('suspended') && type === 'player.updated' && !data.player?.suspended;
    if (moved || pardoned || type === 'rules.changed' || type === 'catalog.changed') last = null;
  },
});

/** @param {Attempt & {problem: Problem} | null} refusal */
export function setRefusal(refusal) {
  if (!refusal) {
    last = null;
    return;
  }
  const { request, obstacle, seq } = refusal.problem;
  last = { ...refusal, notice: new Notice([request, obstacle, session.player?.id], seq) };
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
  const { problem, notice } = last;
  if (problem.retryAt) return secondsUntil(problem.retryAt) > 0 ? problem : null;
  // No event settles a write whose outcome is unknown, or corrects a field.
  return problem.inDoubt || problem.errors.length > 0 || !notice.isStale ? problem : null;
}

/** @param {Problem} problem */
export function explain({ inDoubt, retryAt, detail }) {
  if (retryAt) return `Too soon. You can try again in ${timeLeft(retryAt)}.`;
  if (!inDoubt) return plainWords(detail);
  const cause = last?.serverBack ? 'The server is back, but never answered' : 'No answer came';
  return `${cause}, so this may have happened or not. Press again to make sure: it will not happen twice.`;
}
