// A wrapper for localStorage. Keys include the world's id and base path, so a token is never sent to a world
// that did not issue it.

import { HOME } from '../api/address.js';
import { world } from './world.js';

/** @typedef {'session' | 'sign-up' | 'choices' | 'unread' | 'thaw' | 'rule-edits' | 'world'} StorageSlot */

/**
 * @param {StorageSlot} slot
 * @param {string} [id] Another world's id, with its path.
 * @param {string} [path]
 */
export function storageKey(slot, id = world.id, path = HOME.pathname) {
  const parts = ['tiltyard', slot !== 'world' && id, path !== '/' && path, slot !== 'session' && slot];
  return parts.filter(Boolean).join(':');
}

/**
 * Null if nothing is stored, or storage is blocked or corrupt.
 * @param {StorageSlot} slot
 * @param {string} [id]
 * @param {string} [path]
 */
export function load(slot, id, path) {
  try {
    return JSON.parse(localStorage.getItem(storageKey(slot, id, path)) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {StorageSlot} slot
 * @param {object} value
 */
export function store(slot, value) {
  try {
    localStorage.setItem(storageKey(slot), JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The value then lasts only until the tab closes.
  }
}

/**
 * Sets and saves the world's id. A private world hides its id without a token, so the saved id is how the
 * page finds the right token.
 * @param {string} id
 */
export function setWorldId(id) {
  world.id = id;
  store('world', { id });
}

/** In a listed world: the session that this browser has in the server's home world, if any. */
export function loadHomeSession() {
  const { pathname } = new URL('../../', HOME);
  return load('session', load('world', '', pathname)?.id ?? '', pathname);
}
