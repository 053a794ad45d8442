// A wrapper for sessionStorage, which outlives a reload but not the tab.

import { HOME } from '../api/address.js';

/** @typedef {'opened-link' | 'return-address' | 'first-fighter' | 'signed-out'} TabSlot */

/** @type {Map<TabSlot, unknown>} In case storage is blocked. */
const inMemory = new Map();

/** @param {TabSlot} slot */
const keyOf = (slot) => `tiltyard:${HOME.pathname}:${slot}`;

/**
 * @param {TabSlot} slot
 * @returns {any} Null if nothing is stored.
 */
export function loadForTab(slot) {
  try {
    return inMemory.has(slot)
      ? inMemory.get(slot)
      : JSON.parse(sessionStorage.getItem(keyOf(slot)) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {TabSlot} slot
 * @param {unknown} value Null clears it.
 */
export function storeForTab(slot, value) {
  inMemory.set(slot, value);
  try {
    sessionStorage.setItem(keyOf(slot), JSON.stringify(value));
  } catch {
    // The value then lasts only until a reload.
  }
}
