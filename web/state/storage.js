// A wrapper for localStorage. Keys include the world's id and base path, so a token is never sent to a world
// that did not issue it.

import { HOME } from '../api/address.js';
import { world } from './world.js';

/** @typedef {'session' | 'sign-up' | 'choices' | 'thaw' | 'rule-edits' | 'world'} StorageSlot */

/** @param {StorageSlot} slot */
export function storageKey(slot) {
  const parts = [
    'tiltyard',
    slot !== 'world' && world.id,
    HOME.pathname !== '/' && HOME.pathname,
    slot !== 'session' && slot,
  ];
  return parts.filter(Boolean).join(':');
}

/**
 * Null if nothing is stored, or storage is blocked or corrupt.
 * @param {StorageSlot} slot
 */
export function load(slot) {
  try {
    return JSON.parse(localStorage.getItem(storageKey(slot)) ?? 'null');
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
