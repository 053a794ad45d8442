// What this browser keeps between visits. Each world, at each address, has its own, so a token is never sent
// to a world that did not issue it.

import { HOME } from '../api/address.js';
import { world } from './world.js';

/** @typedef {'session' | 'sign-up' | 'choices' | 'thaw' | 'world'} StorageSlot */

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
 * Null where there is nothing, or storage is blocked or spoiled.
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
    // Storage is blocked or full, so it lasts as long as the tab.
  }
}

/**
 * A private world does not tell a stranger which it is, so the one last seen at this address is kept.
 * @param {string} id
 */
export function setWorldId(id) {
  world.id = id;
  store('world', { id });
}
