// Calls the API. Paths are relative, so the app plays in whichever world it was opened in.

/**
 * @typedef {object} Captain A fighter.
 * @property {string} id
 * @property {string} name
 * @property {number} wealth
 * @property {number} wins
 * @property {number} losses
 * @property {boolean} house
 * @property {Record<string, unknown>} [metadata]
 */

/** @typedef {{theme: {title: string, tagline: string | null}, skills: Record<string, {name: string}>}} Catalog */

export const WORLD = new URL('..', location.href);

/** Worlds on one server share the browser's storage, so each gets its own key. */
const TOKEN_KEY = `corsaires ${WORLD.pathname}`;

export const isSignedUp = () => localStorage.getItem(TOKEN_KEY) !== null;

/** Its message is for the player. The server words the game's refusals in French. */
export class Refusal extends Error {}

/**
 * @param {'GET' | 'POST' | 'PATCH'} method
 * @param {string} path With no slash at the start.
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(method, path, body) {
  const token = localStorage.getItem(TOKEN_KEY);
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const request = { method, headers, body: JSON.stringify(body) };
  const response = await fetch(new URL(path, WORLD), request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw new Refusal('Le serveur ne répond pas. Réessayez dans un instant.');
  if (response.status === 401 && token) {
    // The token was revoked, or this is a new world. Start again at the sign-up form.
    localStorage.removeItem(TOKEN_KEY);
    location.reload();
  }
  if (!response.ok) throw new Refusal(answer.detail);
  return answer;
}

/** @param {string} name */
export async function signUp(name) {
  const { token } = await call('POST', 'players', { name });
  localStorage.setItem(TOKEN_KEY, token);
}
