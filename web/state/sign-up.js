// Sign-up. The browser generates the recovery link's token and stores it before sending, so a lost response
// cannot lose the account. The page checks whether the token has a player, immediately or on the next attempt.

import { write } from '../api/client.js';
import { secondsUntil } from '../api/clock.js';
import { Problem, asProblem } from '../api/problem.js';
import { exchange } from './recovery.js';
import { setSignedIn } from './session.js';
import { load, store } from './storage.js';
import { holderOf, newToken, untilIssued } from './tokens.js';

/** @type {string | undefined} Also kept in memory, in case storage is blocked. */
let unanswered;

/** @param {string} [token] */
function setUnanswered(token) {
  unanswered = token;
  store('sign-up', { token });
}

/**
 * A refusal with a time is shown as a bare countdown, which would not say what a newcomer has done too often.
 * @param {Problem} problem
 */
function withReason(problem) {
  const { status, code, detail, retryAt } = problem;
  if (code !== 'rate_limited' || !retryAt || secondsUntil(retryAt) < 2) return problem;
  return new Problem({ status, code, detail: `${detail} You can sign up from ${retryAt}.` });
}

/**
 * @param {string} name
 * @param {string} token
 */
function register(name, token) {
  setUnanswered(token);
  return untilIssued(token, write('POST', '/players', { name, token }, { token: null })).catch((error) => {
    if (!asProblem(error).inDoubt) setUnanswered();
    throw withReason(error);
  });
}

/** @param {string} name Ignored if an earlier attempt with no response turns out to have succeeded. */
export async function signUp(name) {
  const earlier = unanswered ?? load('sign-up')?.token;
  const link = earlier ?? newToken();
  const player = (earlier && (await holderOf(link))) ?? (await register(name, link));
  // The player exists now. If this browser cannot get a token of its own, the link's will do.
  const token = await exchange(link).catch((error) => asProblem(error) && link);
  setSignedIn(player, token, [link]);
  setUnanswered();
}
