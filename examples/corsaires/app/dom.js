// Builds elements. Strings become text nodes, so a name can never be markup.

import { Refusal } from './api.js';

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} id An id in index.html. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} title
 * @param {(Node | string)[]} children
 */
export function panel(title, ...children) {
  return el('section', { className: 'panel', ariaLabel: title }, el('h2', {}, title), ...children);
}

let busy = false;

/**
 * Runs one action at a time, so that a double click acts once, and shows why it failed.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  if (busy) return;
  busy = true;
  byId('error').textContent = '';
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    byId('error').textContent = error.message;
    byId('error').scrollIntoView({ block: 'nearest' });
  } finally {
    busy = false;
  }
}

/**
 * @param {string} label
 * @param {() => Promise<unknown>} submit
 * @param {Node[]} fields
 */
export function form(label, submit, ...fields) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(submit);
  };
  return el('form', { onsubmit }, ...fields, el('button', { className: 'primary' }, label));
}
