// The session: who is signed in. All tabs share it through localStorage.

/** @import { Player, Ref } from '../api/types.js' */
import { client, read, write } from '../api/client.js';
import { Problem, asProblem } from '../api/problem.js';
import { reconnect } from '../api/stream.js';
import { redraw } from '../ui/redraw.js';
import { refreshAll } from './live.js';
import { resetState } from './reset.js';
import { load, setWorldId, storageKey, store } from './storage.js';
import { isWorldLoaded, world } from './world.js';

/**
 * @typedef {object} Session
 * @property {Player | null} player
 * @property {string | null} token
 * @property {boolean} guest Chose to play without signing up.
 * @property {string[]} made The API paths of what this browser created as a guest. They have no owner to
 *   query by.
 */

export const ADMIN_ID = '00000000-0000-0000-0000-000000000000';
/** @type {Session} */
const SIGNED_OUT = { player: null, token: null, guest: false, made: [] };

export const session = { ...SIGNED_OUT, tokenRefused: false };

/** True while the player revokes their own token, when a 401 is expected. */
let signingOut = false;

/** @param {Partial<typeof session>} change */
function applyChange(change) {
  const before = session.player?.id;
  Object.assign(session, change);
  if (world.private && client.token !== session.token) reconnect();
  client.token = session.token;
  if (session.player?.id !== before) resetState();
  redraw();
}

/** @param {Partial<typeof session>} change */
function saveChange(change) {
  const { player, token, guest, made } = { ...session, ...change };
  store('session', { player, token, guest, made });
  applyChange(change);
}

export function resumeSession() {
  applyChange({ ...SIGNED_OUT, ...load('session'), tokenRefused: false });
}

function followOtherTabs() {
  resumeSession();
  refreshAll();
}

client.onTokenRefused = () => {
  if (signingOut) return;
  // Another tab may have just replaced the token.
  const stored = load('session')?.token;
  if (stored && stored !== session.token) followOtherTabs();
  else saveChange({ player: null, token: null, tokenRefused: true });
};

addEventListener(
  'storage',
  ({ key }) => (key === null || key === storageKey('session')) && followOtherTabs(),
);
// A page restored from the back/forward cache has missed any storage events.
addEventListener('pageshow', ({ persisted }) => persisted && load('session') && followOtherTabs());

/**
 * @param {Player} player
 * @param {string} token
 */
export function setSignedIn(player, token) {
  saveChange({ player, token, tokenRefused: false });
}

/**
 * @param {string} token
 * @returns {Promise<Player>}
 */
export async function playerOf(token) {
  // fetch throws on a header that is not plain ASCII, before the server could say what is wrong.
  if (!/^[ -~]+$/.test(token)) {
    throw new Problem({ status: 401, code: 'unauthorized', detail: 'That is not a token. Paste all of it.' });
  }
  return read('/players/me', {}, token);
}

/** @param {string} token */
export async function signIn(token) {
  const player = await playerOf(token);
  if (!isWorldLoaded()) setWorldId((await read('/', {}, token)).world_id);
  setSignedIn(player, token);
}

/** @param {Player} player The latest record from the server. */
export function updatePlayer(player) {
  const known = session.player;
  if (player.id === known?.id && (player.name !== known.name || player.suspended !== known.suspended))
    saveChange({ player });
  return player;
}

export function signOut() {
  saveChange({ player: null, token: null, guest: false, tokenRefused: false });
}

/**
 * Runs a call that invalidates this browser's token, then signs out.
 * @template T
 * @param {() => Promise<T>} call
 */
export async function signOutBy(call) {
  signingOut = true;
  try {
    const answer = await call();
    signOut();
    return answer;
  } catch (error) {
    // A 401 means that an earlier attempt succeeded, but its response was lost.
    if (asProblem(error).status === 401) saveChange({ player: null, token: null, tokenRefused: true });
    throw error;
  } finally {
    signingOut = false;
  }
}

/**
 * Revokes every token, and gives this browser a new one. The API keeps the caller's token, but another device
 * may share it, so that one is replaced too.
 */
export async function signOutEverywhereElse() {
  const player = session.player?.id;
  // Revoke first, in case the player is at the token limit.
  await write('DELETE', '/players/me/tokens');
  const { token } = await write('POST', `/players/${player}/tokens`);
  if (session.player?.id !== player) return;
  saveChange({ token });
  await write('DELETE', '/players/me/tokens');
}

export function playAsGuest() {
  saveChange({ guest: true, tokenRefused: false });
}

/** @param {string} path */
export function rememberGuestCreation(path) {
  if (!session.player) saveChange({ guest: true, made: [...session.made, path] });
}

/** @param {string} path */
export function forgetGuestCreation(path) {
  saveChange({ made: session.made.filter((made) => made !== path) });
}

export const isAdmin = () => session.player?.id === ADMIN_ID;
export const isLockedOut = () => !isWorldLoaded() || (world.private && !session.token);
export const guestsAllowed = () => isWorldLoaded() && world.rules.entry.access === 'open';
export const mayCreate = () => Boolean(session.player) || guestsAllowed();
export const hasJoined = () => Boolean(session.player) || (session.guest && guestsAllowed());

/** @param {{owner: Ref | null}} thing */
export function mayActAs({ owner }) {
  return isAdmin() || (owner ? owner.id === session.player?.id : guestsAllowed());
}
