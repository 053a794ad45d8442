// Calls the API, with the client that the server serves. URLs are relative, so the app plays in whichever world
// it was opened in.

import { ApiError, Client } from '../clients/js/src/index.js';

/**
 * @typedef {object} Captain A fighter.
 * @property {string} id
 * @property {string} name
 * @property {number} wealth
 * @property {number} wins
 * @property {number} losses
 * @property {{id: string}} owner
 * @property {boolean} house
 * @property {Record<string, unknown>} [metadata]
 */

/**
 * @typedef {object} Catalog
 * @property {{title: string, tagline: string | null}} theme
 * @property {Record<string, {name: string}>} skills
 * @property {Record<string, {name: string, starter: boolean, retired: boolean}>} species
 * @property {Record<string, {name: string, price: number | null, retired: boolean}>} items
 * @property {Record<string, {name: string, needs: string | null, retired: boolean}>} regions
 */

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
  // The client repeats a write whose answer is lost, and it still happens only once.
  const client = new Client(WORLD, token, { attempts: 3, retryFor: 5 });
  try {
    return (await client.request(method, path, { body })).body;
  } catch (error) {
    if (!(error instanceof ApiError))
      throw new Refusal('Le serveur ne répond pas. Réessayez dans un instant.');
    if (error.code === 'unauthorized' && token) {
      // The token was revoked, or this is a new world. Start again at the sign-up form.
      localStorage.removeItem(TOKEN_KEY);
      location.reload();
    }
    throw new Refusal(error.detail);
  }
}

/** @param {string} name */
export async function signUp(name) {
  const { token } = await call('POST', 'players', { name });
  localStorage.setItem(TOKEN_KEY, token);
}
