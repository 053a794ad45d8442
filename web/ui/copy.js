// A block of text with a Copy button.

import { h } from './dom.js';
import { redraw } from './redraw.js';

/** @type {{button: Element, worked: boolean, text: string} | null} */
let last = null;

/**
 * @param {string} text
 * @param {Element} shown The element that displays the text.
 */
async function copy(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has no `navigator.clipboard`.
    getSelection()?.selectAllChildren(shown);
    return document.execCommand('copy');
  }
}

/** @param {string} text */
export function copyable(text) {
  /** @param {{target: Element}} event */
  const onclick = async ({ target: button }) => {
    const shown = button.closest('.copyable')?.querySelector('pre');
    last = { button, text, worked: Boolean(shown && (await copy(text, shown))) };
    redraw();
  };
  const tried = last?.text === text && last.button.isConnected ? last : null;
  return h(
    'div.copyable',
    h('pre', text),
    h('button.button', { type: 'button', onclick }, 'Copy'),
    h(
      'span',
      { role: 'status' },
      tried && (tried.worked ? 'Copied.' : 'It is selected: copy it from there.'),
    ),
  );
}
