// The admin's edits to the rules that are not saved yet. The browser keeps them until they take effect or are
// discarded, so they outlive a view, a reload and a session.

import { load, store } from './storage.js';
import { world } from './world.js';

/**
 * @typedef {object} Rule
 * @property {string} key Such as `fights.stake`.
 * @property {string | number | boolean} value
 * @property {string} text The value, as a field shows it.
 */

/** @typedef {{typed: string, from: string}} Edit `from` is the rule's text when the edit began. */
/** @typedef {Rule & Edit} Change */

/** @type {Record<string, Edit> | undefined} By key. Loaded on first use, once the world's id is known. */
let kept;

/** @returns {Record<string, Edit>} */
const edits = () => (kept ??= load('rule-edits') ?? {});

/**
 * @param {object} [table]
 * @param {string} [prefix]
 * @returns {Rule[]}
 */
export function allRules(table = world.rules, prefix = '') {
  return Object.entries(table).flatMap(([name, value]) =>
    value?.constructor === Object
      ? allRules(value, `${prefix}${name}.`)
      : { key: prefix + name, value, text: String(value) },
  );
}

/**
 * @param {Rule} rule
 * @param {string} typed
 */
export function editRule({ key, text }, typed) {
  edits()[key] = { typed, from: edits()[key]?.from ?? text };
  store('rule-edits', edits());
}

/** @param {Change[]} changes Any that has been edited again since is kept. */
export function forgetEdits(changes) {
  for (const { key, typed } of changes) if (edits()[key]?.typed === typed) delete edits()[key];
  if (changes.length > 0) store('rule-edits', edits());
}

/** @returns {Change[]} */
export function unsavedChanges() {
  const edited = allRules().flatMap((rule) => (edits()[rule.key] ? { ...rule, ...edits()[rule.key] } : []));
  // Otherwise an edit that matches the rule would come back when somebody changes that rule again.
  forgetEdits(edited.filter(({ text, typed }) => text === typed));
  return edited.filter(({ text, typed }) => text !== typed);
}

/**
 * Parses a field's text. Invalid JSON is sent as typed, so that the server reports the error.
 * @param {string} text
 */
function valueOf(text) {
  try {
    return JSON.parse(text) ?? text;
  } catch {
    return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
  }
}

/** @param {Change[]} changes */
export function patchBody(changes) {
  /** @type {Record<string, any>} */
  const body = {};
  for (const { key, typed } of changes) {
    const names = key.split('.');
    const table = names.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}), body);
    table[names[names.length - 1]] = valueOf(typed);
  }
  return body;
}
