// Who is playing, in every tab of this browser.

/** @import { Player, Ref } from '../api/types.js' */
import { client, read, write } from '../api/client.js';
import { Problem, asProblem } from '../api/problem.js';
import { reconnect } from '../api/stream.js';
import { redraw } from '../ui/redraw.js';
import { resetState } from './reset.js';
import { refreshAll } from './live.js';
import { load, setWorldId, storageKey, store } from './storage.js';
import { isWorldLoaded, world } from './world.js';

/**
 * @typedef {object} Session
 * @property {Player | null} player
 * @property {string | null} token
 * @property {boolean} guest Chose to play without signing up.
 * @property {string[]} made The paths of what was made here as a guest, which has no owner to be listed by.
 */

export const ADMIN_ID = '00000000-0000-0000-0000-000000000000';
/** @type {Session} */
const SIGNED_OUT = { player: null, token: null, guest: false, made: [] };

export const session = { ...SIGNED_OUT, tokenRefused: false };

/** The player is ending their own token, so its refusal is no news. */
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
  // Another tab may have just put a new token in this one's place.
  const stored = load('session')?.token;
  if (stored && stored !== session.token) followOtherTabs();
  else saveChange({ player: null, token: null, tokenRefused: true });
};

addEventListener(
  'storage',
  ({ key }) => (key === null || key === storageKey('session')) && followOtherTabs(),
);
// A page that the back button brings out of the browser's cache has heard nothing meanwhile.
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

/** @param {Player} player As the server has them now. */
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
 * Signs out by a call that ends this browser's token.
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
    // The first try worked, and its answer was lost.
    if (asProblem(error).status === 401) saveChange({ player: null, token: null, tokenRefused: true });
    throw error;
  } finally {
    signingOut = false;
  }
}

/**
 * Leaves one token, which only this browser has. The server spares the token that asks, and another device may
 * be using that very one, so it is replaced too.
 */
export async function signOutEverywhereElse() {
  const player = session.player?.id;
  // This makes room, should the player have all the tokens allowed.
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
