// Sign-up. The browser generates the token and saves it before sending, so a lost response cannot lose the
// account. The page checks whether the token has a player, immediately or on the next attempt.

/** @import { Player } from '../api/types.js' */
import { write } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { setSignedIn, playerOf } from './session.js';
import { load, store } from './storage.js';

const TOKEN_BYTES = 32;

/** @type {string | undefined} Also kept in memory, in case storage is blocked. */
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

/** @param {string} name Ignored if an earlier attempt with no response turns out to have succeeded. */
export async function signUp(name) {
  const earlier = unanswered ?? load('sign-up')?.token;
  const token = earlier ?? newToken();
  const player = (earlier && (await holderOf(token))) ?? (await register(name, token));
  setUnanswered();
  setSignedIn(player, token);
}
