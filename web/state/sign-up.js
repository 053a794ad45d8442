// Signing up. The token is made here, and kept before it is sent, so that a lost answer does not lose the account:
// the page asks whether the token has a player, at once or at the next try.

/** @import { Player } from '../api/types.js' */
import { write } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { setSignedIn, playerOf } from './session.js';
import { load, store } from './storage.js';

const TOKEN_BYTES = 32;

/** @type {string | undefined} Storage may be blocked. */
let unanswered;

/** @param {string} [token] */
function setUnanswered(token) {
  unanswered = token;
  store('sign-up', { token });
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const base64 = btoa(String.fromCharCode(...bytes));
  return `tilt_${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** @param {string} token */
function holderOf(token) {
  return playerOf(token).catch((error) => (asProblem(error).status === 401 ? null : Promise.reject(error)));
}

/**
 * @param {string} name
 * @param {string} token
 * @returns {Promise<Player>}
 */
async function register(name, token) {
  setUnanswered(token);
  try {
    return (await write('POST', '/players', { name, token }, { token: null })).player;
  } catch (error) {
    if (!asProblem(error).inDoubt) {
      setUnanswered();
      throw error;
    }
    return (await holderOf(token).catch(() => null)) ?? Promise.reject(error);
  }
}

/** @param {string} name Passed over if an earlier try, which got no answer, turns out to have worked. */
export async function signUp(name) {
  const earlier = unanswered ?? load('sign-up')?.token;
  const token = earlier ?? newToken();
  const player = (earlier && (await holderOf(token))) ?? (await register(name, token));
  setUnanswered();
  setSignedIn(player, token);
}
