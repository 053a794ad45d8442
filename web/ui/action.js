// A button that writes to the world. It says beforehand why it would not work, and afterwards why it did not.

import { newWish } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { refreshAll } from '../state/live.js';
import { h } from './dom.js';
import { explain, setRefusal, refusalOf } from './refusal.js';
import { router } from './router.js';
import { redraw } from './redraw.js';

/** @type {Set<string>} */
const underway = new Set();

/**
 * @param {string} name Tells this action from the others on show.
 * @param {() => Promise<unknown>} run
 * @param {unknown} [stateKey]
 */
export async function perform(name, run, stateKey) {
  if (underway.has(name)) return;
  const visit = router.visits;
  underway.add(name);
  // A press is a second try only while the doubt over the first is on show.
  if (!refusalOf(name, stateKey)?.inDoubt) newWish();
  setRefusal(null);
  redraw();
  try {
    await run();
    // The stream would tell of it too, but until then the button would offer a move already made.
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
 * @property {string} name Unique on the page, and fit for an id.
 * @property {string} label
 * @property {() => Promise<unknown>} [run] Left out for the button that submits a form.
 * @property {string | null} [whyNot] Disables the button, and is shown beside it.
 * @property {boolean} [waiting] Disables it for a reason that the view already shows.
 * @property {string} [hint] What it costs or brings.
 * @property {unknown} [stateKey] Such as a battle's turn. Once it has changed, a press is a new wish.
 * @property {'primary' | 'danger' | 'plain'} [tone]
 * @property {string} [confirm] A question to ask first.
 * @property {string | null} [refusal] Stands in for the last refusal's detail.
 */

/** @param {Action} action */
export function actionButton(action) {
  const { name, label, run, waiting, hint, stateKey, tone, confirm: question } = action;
  const problem = refusalOf(name, stateKey);
  // A countdown is no alert, or a screen reader would call out each second.
  const whyNot = action.whyNot ?? (problem?.retryAt && explain(problem));
  const refusal = action.refusal ?? (problem && explain(problem));
  const disabled = Boolean(whyNot || waiting) || underway.has(name);
  const note = { id: `${name}-note`, 'data-about': label };
  /** @param {MouseEvent} click */
  const onclick = (click) => {
    // The answer can beat the second half of a double click, which may then land on another button.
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
        // Not `disabled`, which would drop the keyboard's place and hide the reason from a screen reader.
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
