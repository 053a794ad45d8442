// A button that writes to the world. It says beforehand why it would not work, and afterwards why it did not.

/** @import { Problem } from '../api/problem.js' */

import { asProblem } from '../api/problem.js';
import { refreshAll } from '../state/live.js';
import { h } from './dom.js';
import { router } from './router.js';
import { redraw } from './screen.js';

/** @type {Set<string>} */
const underway = new Set();
/** @type {{name: string, visit: number, problem: Problem} | null} */
let lastRefusal = null;

/**
 * @param {string} name Tells this action from the others on show.
 * @param {() => Promise<unknown>} deed
 */
export async function perform(name, deed) {
  if (underway.has(name)) return;
  const visit = router.visits;
  underway.add(name);
  lastRefusal = null;
  redraw();
  try {
    await deed();
    // The stream would tell of it too, but until then the button would offer a move already made.
    await refreshAll();
  } catch (error) {
    lastRefusal = { name, visit, problem: asProblem(error) };
  } finally {
    underway.delete(name);
    redraw();
  }
}

/** @param {string} name */
export function refusalOf(name) {
  return lastRefusal?.name === name && lastRefusal.visit === router.visits ? lastRefusal.problem : null;
}

/**
 * @typedef {object} Action
 * @property {string} name Unique on the page, and fit for an id.
 * @property {string} label
 * @property {() => Promise<unknown>} [deed] Left out for the button that submits a form.
 * @property {string | null} [whyNot] Disables the button, and is shown beside it.
 * @property {boolean} [waiting] Disables it for a reason that the view already shows.
 * @property {'primary' | 'danger'} [tone]
 * @property {string} [confirm] A question to ask first.
 * @property {string | null} [refusal] Stands in for the last refusal's detail.
 */

/** @param {Action} action */
export function actionButton({ name, label, deed, whyNot, waiting, tone, confirm: question, refusal }) {
  const detail = refusal === undefined ? refusalOf(name)?.detail : refusal;
  const disabled = Boolean(whyNot || waiting) || underway.has(name);
  const note = { id: `${name}-note`, 'data-about': label };
  /** @param {MouseEvent} click */
  const onclick = (click) => {
    // The answer can beat the second half of a double click, which may then land on another button.
    if (disabled || click.detail === 2) click.preventDefault();
    else if (deed && (!question || confirm(question))) perform(name, deed);
  };
  return h(
    'div.action',
    { key: name },
    h(
      'button.button',
      {
        type: deed ? 'button' : 'submit',
        class: tone,
        // Not `disabled`, which would drop the keyboard's place and hide the reason from a screen reader.
        'aria-disabled': disabled,
        'aria-describedby': Boolean(whyNot || detail) && note.id,
        onclick,
      },
      label,
    ),
    whyNot ? h('p.why-not', note, whyNot) : detail && h('p.refusal', { ...note, role: 'alert' }, detail),
  );
}
