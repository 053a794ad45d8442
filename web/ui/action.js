// Buttons that send writes. Each shows why it is disabled, or why its last attempt failed.

/** @import { Child } from './dom.js' */
import { newWish } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { refreshAll } from '../state/live.js';
import { h } from './dom.js';
import { redraw } from './redraw.js';
import { explain, setRefusal, refusalOf } from './refusal.js';
import { router } from './router.js';

/** @type {Set<string>} */
const underway = new Set();

/**
 * @param {string} name Identifies the action on the page.
 * @param {() => Promise<unknown>} run
 * @param {unknown} [stateKey]
 */
export async function perform(name, run, stateKey) {
  if (underway.has(name)) return;
  const visit = router.visits;
  underway.add(name);
  // Reuse the idempotency key only while the button says that the last attempt's outcome is unknown.
  if (!refusalOf(name, stateKey)?.inDoubt) newWish();
  setRefusal(null);
  redraw();
  try {
    await run();
    // Reload without waiting for the event, or the button would offer a move that was already made.
    await refreshAll();
  } catch (error) {
    setRefusal({ name, stateKey, visit, problem: asProblem(error) });
  } finally {
    underway.delete(name);
    redraw();
  }
}

/**
 * @typedef {object} Action
 * @property {string} name Unique on the page, and valid as an element id.
 * @property {string} label
 * @property {() => Promise<unknown>} [run] Left out for the button that submits a form.
 * @property {Child} [whyNot] Disables the button, and is shown beside it.
 * @property {boolean} [waiting] Disables it for a reason that the view already shows.
 * @property {Child} [hint] A note on the action's cost or reward.
 * @property {unknown} [stateKey] The state that the action applies to, such as a battle's turn number. Once
 *   it changes, a press is a new action and not a retry.
 * @property {'primary' | 'danger' | 'plain'} [tone]
 * @property {string} [confirm] A question to ask first.
 * @property {string | null} [refusal] Replaces the error message of the last attempt.
 */

/** @param {Action} action */
export function actionButton(action) {
  const { name, label, run, waiting, hint, stateKey, tone, confirm: question } = action;
  const problem = refusalOf(name, stateKey);
  // A countdown must not be an alert, or a screen reader would announce every second.
  const whyNot = action.whyNot ?? (problem?.retryAt && explain(problem));
  const refusal = action.refusal ?? (problem && explain(problem));
  const disabled = Boolean(whyNot || waiting) || underway.has(name);
  const note = { id: `${name}-note`, 'data-about': label };
  /** @param {MouseEvent} click */
  const onclick = (click) => {
    // Ignore the second click of a double click. After a fast response it could land on another button.
    if (disabled || click.detail === 2) click.preventDefault();
    else if (run && (!question || confirm(question))) perform(name, run, stateKey);
  };
  return h(
    'div.action',
    { key: name },
    h(
      'button.button',
      {
        type: run ? 'button' : 'submit',
        class: tone,
        // Not `disabled`, which would drop keyboard focus and hide the reason from screen readers.
        'aria-disabled': disabled,
        'aria-describedby': Boolean(whyNot || refusal || hint) && note.id,
        onclick,
      },
      label,
    ),
    refusal && !whyNot
      ? h('p.refusal', { ...note, role: 'alert' }, refusal)
      : (whyNot || hint) && h('p.why-not', note, whyNot || hint),
  );
}
