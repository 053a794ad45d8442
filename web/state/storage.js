// What this browser keeps between visits. Each world, at each address, has its own, so a token is never sent
// to a world that did not issue it.

import { HOME } from '../api/address.js';
import { world } from './world.js';

/** @typedef {'session' | 'sign-up' | 'choices' | 'thaw' | 'world'} Drawer */

/** @param {Drawer} drawer */
export function storageKey(drawer) {
  const parts = [
    'tiltyard',
    drawer !== 'world' && world.id,
    HOME.pathname !== '/' && HOME.pathname,
    drawer !== 'session' && drawer,
  ];
  return parts.filter(Boolean).join(':');
}

/**
 * Null where there is nothing, or storage is blocked or spoiled.
 * @param {Drawer} drawer
 */
export function load(drawer) {
  try {
    return JSON.parse(localStorage.getItem(storageKey(drawer)) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {Drawer} drawer
 * @param {object} value
 */
export function store(drawer, value) {
  try {
    localStorage.setItem(storageKey(drawer), JSON.stringify(value));
  } catch {
    // Storage is blocked or full, so it lasts as long as the tab.
  }
}

/**
 * A private world does not tell a stranger which it is, so the one last seen at this address is kept.
 * @param {string} id
 */
export function settleIn(id) {
  world.id = id;
  store('world', { id });
}
