// Making and checking tokens. The browser draws each token of its own before it sends the request. If the
// response is lost, it can then ask whether the token works.

/** @import { Page, Player, Token } from '../api/types.js' */
import { Client } from '../../clients/js/src/client.js';
import { HOME } from '../api/address.js';
import { read } from '../api/client.js';
import { asProblem, toProblem } from '../api/problem.js';

const TOKEN_BYTES = 32;

export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const base64 = btoa(String.fromCharCode(...bytes));
  return `tilt_${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/**
 * @param {string} token
 * @returns {Promise<Player | null>} Null if the token does not work.
 */
export async function holderOf(token) {
  // fetch throws on a header that is not plain ASCII.
  if (!/^[ -~]+$/.test(token)) return null;
  return read('/players/me', {}, token).catch((error) =>
    asProblem(error).status === 401 ? null : Promise.reject(error),
  );
}

/**
 * Waits for a write that issues `token`. It succeeds if the token then works, even with no response.
 * @param {string} token
 * @param {Promise<{player: Player}>} issuing
 * @returns {Promise<Player>}
 */
export async function untilIssued(token, issuing) {
  try {
    return (await issuing).player;
  } catch (error) {
    return (asProblem(error).inDoubt && (await holderOf(token).catch(() => null))) || Promise.reject(error);
  }
}

/** @param {string} token */
export async function kindOf(token) {
  /** @type {Page<Token>} */
  const { items } = await read('/players/me/tokens', {}, token);
  return items.find(({ current }) => current)?.kind;
}

/**
 * Revokes a token that this browser has forgotten, if it was the browser's own. Nobody else has it, so a
 * failure only leaves a row in the list of devices, and is not shown.
 * @param {string} token
 */
export async function releaseDevice(token) {
  const api = new Client(HOME, token, { attempts: 1 });
  try {
    const { items } = await api.get('/players/me/tokens');
    const own = /** @type {Token[]} */ (items).find(({ current }) => current);
    if (own?.kind === 'device') await api.delete(`/players/me/tokens/${own.id}`);
  } catch (error) {
    toProblem(error);
  }
}
