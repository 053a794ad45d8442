// Who is playing. It is kept for each world apart, so a token is never sent to a world that did not issue it.

/** @import { Ref } from '../api/types.js' */
import { client, read, write } from '../api/client.js';
import { Problem } from '../api/problem.js';
import { redraw } from '../ui/screen.js';
import { refreshAll } from './live.js';
import { world } from './world.js';

/**
 * @typedef {object} Session
 * @property {Ref | null} player
 * @property {string | null} token
 * @property {boolean} guest Chose to play without signing up.
 * @property {string[]} made The paths of what was made here as a guest, which has no owner to be listed by.
 */

const ADMIN_ID = '00000000-0000-0000-0000-000000000000';
const MOST_REMEMBERED = 20;
/** @type {Session} */
const STRANGER = { player: null, token: null, guest: false, made: [] };

export const session = { ...STRANGER, tokenRefused: false };

const storageKey = () => `tiltyard:${world.id}`;

export function resumeSession() {
  try {
    Object.assign(session, STRANGER, JSON.parse(localStorage.getItem(storageKey()) ?? '{}'));
  } catch {
    // Storage is blocked or spoiled, so the session lasts as long as the tab.
  }
  client.token = session.token;
}

/** @param {Partial<typeof session>} change */
function keep(change) {
  const { player, token, guest, made } = Object.assign(session, change);
  client.token = token;
  try {
    localStorage.setItem(storageKey(), JSON.stringify({ player, token, guest, made }));
  } catch {
    // As above.
  }
  redraw();
}

client.onTokenRefused = () => {
  keep({ player: null, token: null, tokenRefused: true });
  refreshAll();
};

// Another tab signed in or out.
addEventListener('storage', ({ key }) => {
  if (key !== storageKey()) return;
  resumeSession();
  refreshAll();
});

/** @param {string} name */
export async function signUp(name) {
  const { player, token } = await write('POST', '/players', { name }, null);
  keep({ player, token, tokenRefused: false });
}

/** @param {string} token */
export async function signIn(token) {
  // fetch throws on a header that is not plain ASCII, before the server could say what is wrong.
  if (!/^[ -~]+$/.test(token)) {
    throw new Problem({ status: 401, code: 'unauthorized', detail: 'That is not a token. Paste all of it.' });
  }
  keep({ player: await read('/players/me', {}, token), token, tokenRefused: false });
}

export function signOut() {
  keep({ player: null, token: null, guest: false, tokenRefused: false });
}

export function playAsGuest() {
  keep({ guest: true, tokenRefused: false });
}

/** @param {string} path */
export function remember(path) {
  if (!session.player) keep({ guest: true, made: [...session.made, path].slice(-MOST_REMEMBERED) });
}

/** @param {string} path */
export function forget(path) {
  keep({ made: session.made.filter((made) => made !== path) });
}

export const isAdmin = () => session.player?.id === ADMIN_ID;
export const guestsWelcome = () => world.rules.entry.access === 'open';
export const mayCreate = () => Boolean(session.player) || guestsWelcome();
export const hasJoined = () => Boolean(session.player) || (session.guest && guestsWelcome());

/** @param {{owner: Ref | null}} thing */
export function mayActAs({ owner }) {
  return isAdmin() || (owner ? owner.id === session.player?.id : guestsWelcome());
}
