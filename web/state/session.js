// The session: who is signed in. All tabs share it through localStorage.

/** @import { Player, Ref } from '../api/types.js' */
import { IS_LISTED } from '../api/address.js';
import { client, read } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { reconnect } from '../api/stream.js';
import { redraw } from '../ui/redraw.js';
import { refreshAll } from './live.js';
import { resetState } from './reset.js';
import { load, loadHomeSession, storageKey, store } from './storage.js';
import { loadForTab, storeForTab } from './tab-storage.js';
import { releaseDevice } from './tokens.js';
import { isWorldLoaded, world } from './world.js';

/**
 * @typedef {object} Session
 * @property {Player | null} player
 * @property {string | null} token
 * @property {string[]} unsavedLinks The tokens of recovery links that this browser made and the player has
 *   not saved, newest first. There are several only while it is not known which request succeeded.
 * @property {boolean} guest Chose to play without signing up.
 * @property {string[]} made The API paths of what this browser created as a guest. They have no owner to
 *   query by.
 */

export const ADMIN_ID = '00000000-0000-0000-0000-000000000000';
/** @type {Session} */
const SIGNED_OUT = { player: null, token: null, unsavedLinks: [], guest: false, made: [] };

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
  const { player, token, unsavedLinks, guest, made } = { ...session, ...change };
  store('session', { player, token, unsavedLinks, guest, made });
  applyChange(change);
}

/** @param {boolean} tokenRefused */
function forgetPlayer(tokenRefused) {
  if (isAdmin()) storeForTab('signed-out', true);
  saveChange({ player: null, token: null, unsavedLinks: [], tokenRefused });
}

/**
 * The server's admin is the admin of every listed world. So a listed world where nobody is signed in uses their
 * session in the home world, unless they have signed out in this tab. It is not copied, so it ends with that one.
 * @returns {Partial<Session> | null}
 */
function storedSession() {
  const own = load('session');
  const home = IS_LISTED && !own?.player && !loadForTab('signed-out') && loadHomeSession();
  return home?.player?.id === ADMIN_ID ? { ...own, player: home.player, token: home.token } : own;
}

export function resumeSession() {
  applyChange({ ...SIGNED_OUT, ...storedSession(), tokenRefused: false });
}

function followOtherTabs() {
  resumeSession();
  refreshAll();
}

client.onTokenRefused = () => {
  if (signingOut) return;
  // Another tab may have just replaced the token.
  const stored = storedSession()?.token;
  if (stored && stored !== session.token) followOtherTabs();
  else forgetPlayer(true);
};

addEventListener('storage', ({ key }) => {
  const homeAdminChanged = IS_LISTED && (storedSession()?.token ?? null) !== session.token;
  if (key === null || key === storageKey('session') || homeAdminChanged) followOtherTabs();
});
// Revoking a token emits no event, so check it whenever the player comes back to the page.
addEventListener('focus', () => session.token && read('/players/me').catch(asProblem));
// A page restored from the back/forward cache has missed any storage events.
addEventListener('pageshow', ({ persisted }) => persisted && load('session') && followOtherTabs());

/**
 * @param {Player} player
 * @param {string} token
 * @param {string[]} [unsavedLinks] By default, those that this browser already has for the player.
 */
export function setSignedIn(player, token, unsavedLinks) {
  const before = session.token;
  unsavedLinks ??= player.id === session.player?.id ? session.unsavedLinks : [];
  if (before && before !== token && !isAdmin()) releaseDevice(before);
  saveChange({ player, token, unsavedLinks, tokenRefused: false });
}

/** @param {string} token */
export const replaceToken = (token) => saveChange({ token });

/** @param {string[]} unsavedLinks */
export const setUnsavedLinks = (unsavedLinks) => saveChange({ unsavedLinks });

/** @param {Player} player The latest record from the server. */
export function updatePlayer(player) {
  const known = session.player;
  const shown = /** @type {const} */ (['name', 'suspended', 'suspension_reason']);
  if (player.id === known?.id && shown.some((field) => player[field] !== known[field]))
    saveChange({ player });
  return player;
}

export function signOut() {
  if (session.token && !signingOut && !isAdmin()) releaseDevice(session.token);
  session.guest = false;
  forgetPlayer(false);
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
    if (asProblem(error).status === 401) forgetPlayer(true);
    throw error;
  } finally {
    signingOut = false;
  }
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
