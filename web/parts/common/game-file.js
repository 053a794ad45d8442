// Lets the admin choose a game file, and shows what it would change, or its faults. The server checks it.

import { ask } from '../../api/client.js';
import { asProblem } from '../../api/problem.js';
import { Live } from '../../state/live.js';
import { h } from '../../ui/dom.js';
import { pluralize } from '../../ui/format.js';
import { redraw } from '../../ui/redraw.js';

/** @typedef {{name: string, text: string, fault?: string}} Chosen */
/** @typedef {{file: Chosen, changes: string[], faults: string[]}} Checked */

const MAX_BYTES = 2 * 1024 * 1024;

/**
 * @param {File} file
 * @returns {Promise<Chosen>}
 */
async function readFile(file) {
  const { name, size } = file;
  if (size > MAX_BYTES) return { name, text: '', fault: 'A game file may be 2 MiB at most.' };
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()) };
  } catch {
    return { name, text: '', fault: 'It cannot be read as text. Save it as TOML, in UTF-8.' };
  }
}

/**
 * An error's `detail` continues a sentence about a key, or gives a line, as in "is refused at line 3: …".
 * @param {{pointer: string, detail: string}} error
 */
function faultText({ pointer, detail }) {
  if (detail.startsWith('is refused')) return detail.replace(/^is refused( at|:) /, '');
  const key = pointer.split('/').slice(2).join('.');
  return `${key === 'file' ? 'the file' : key} ${detail}`;
}

/**
 * @param {Chosen} file
 * @param {boolean} newWorld
 * @returns {Promise<Checked>}
 */
async function check(file, newWorld) {
  if (file.fault) return { file, changes: [], faults: [file.fault] };
  try {
    const { changes } = await ask('/rules/preview', { rules: { file: file.text }, new_world: newWorld });
    return { file, changes, faults: [] };
  } catch (error) {
    const { passing, errors, detail } = asProblem(error);
    if (passing) throw error;
    return { file, changes: [], faults: errors.length > 0 ? errors.map(faultText) : [detail] };
  }
}

/**
 * @param {string} title
 * @param {string} lead
 * @param {string[]} lines
 * @param {'faulty'} [tone]
 */
function report(title, lead, lines, tone) {
  // The list scrolls, so the keyboard must be able to reach it.
  const list = h(
    'ul.report',
    { tabindex: 0, 'aria-label': title },
    lines.map((line) => h('li', line)),
  );
  return h(
    'section.notice',
    { 'aria-label': title, class: tone },
    h('h3', title),
    h('p', lead),
    lines.length > 0 && list,
  );
}

export class GameFile {
  /** @type {Chosen | null} */
  #chosen = null;
  #newWorld;
  /** @type {Live<Checked | null>} */
  #preview;

  /**
   * @param {AbortSignal} signal
   * @param {{newWorld: boolean}} purpose
   */
  constructor(signal, { newWorld }) {
    this.#newWorld = newWorld;
    this.#preview = new Live(
      signal,
      async () => this.#chosen && check(this.#chosen, newWorld),
      ({ type }) => type === 'rules.changed' || type === 'catalog.changed',
    );
  }

  /** Null until the file that is chosen now has been checked. */
  get #checked() {
    const { value } = this.#preview;
    return value?.file === this.#chosen ? value : null;
  }

  /** The file in the form that `PATCH /rules` takes. */
  get body() {
    return { file: this.#chosen?.text };
  }

  /** Why it cannot be sent yet, or null. */
  get whyNot() {
    if (!this.#chosen) return 'Choose a file first.';
    if (!this.#checked) return this.#preview.problem?.detail ?? 'Checking the file…';
    if (this.#checked.faults.length > 0) return 'Correct the file, and choose it again.';
    return this.#newWorld || this.#checked.changes.length > 0 ? null : 'It would change nothing.';
  }

  clear() {
    this.#chosen = null;
  }

  /** @param {{target: HTMLInputElement}} event */
  #choose = async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    this.#chosen = await readFile(file);
    // Otherwise choosing the same file again, after correcting it, would fire no event.
    target.value = '';
    redraw();
    await this.#preview.refresh();
  };

  /** @param {Checked} checked */
  #outcome({ file: { name }, changes, faults }) {
    if (faults.length > 0) {
      return report('What is wrong', `${name} has ${pluralize(faults.length, 'fault')}.`, faults, 'faulty');
    }
    const against = this.#newWorld ? 'classic' : 'this world';
    const lead = `${name} has ${pluralize(changes.length, 'difference')} from ${against}.`;
    return report('What would change', lead, changes);
  }

  draw() {
    const input = { id: 'game-file', type: 'file', accept: '.toml', 'aria-describedby': 'game-file-note' };
    return [
      h(
        'div.field.file',
        h('label', { for: input.id }, 'Game file'),
        h('input', { ...input, onchange: this.#choose }),
        h('p.hint', { id: 'game-file-note' }, 'A TOML file. Nothing changes until you confirm.'),
      ),
      h('div', { 'aria-live': 'polite' }, this.#checked && this.#outcome(this.#checked)),
    ];
  }
}
