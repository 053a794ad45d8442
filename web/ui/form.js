// Form state and fields. Each field is named by its JSON pointer in the request body, so a validation error
// from the server maps back to its input. The server does all validation.

/** @import { Child, Props } from './dom.js' */
import { actionButton, perform } from './action.js';
import { h } from './dom.js';
import { fieldErrorsOf } from './field-errors.js';
import { redraw } from './redraw.js';
import { refusalOf } from './refusal.js';

/** @typedef {Props & {hint?: Child}} FieldProps The control's props, plus a hint to show under it. */

export class Form {
  /** @type {Map<string, string>} By pointer. */
  #labels = new Map();
  /** @type {Set<string>} The fields changed since it was last sent. */
  #edited = new Set();
  /** @type {Map<string, string>} The last value that `follow` gave each field. */
  #followed = new Map();

  /**
   * @param {string} name
   * @param {Record<string, string | number>} defaults By pointer, for every field.
   * @param {Record<string, string>} [fieldByCode] Maps an error code to a field, for errors with no pointer.
   */
  constructor(name, defaults, fieldByCode = {}) {
    this.name = name;
    this.fieldByCode = fieldByCode;
    this.values = new Map(Object.entries(defaults).map(([pointer, value]) => [pointer, String(value)]));
  }

  /** @param {string} pointer */
  text(pointer) {
    return this.values.get(pointer) ?? '';
  }

  /** @param {string} pointer */
  number(pointer) {
    return this.text(pointer) === '' ? null : Number(this.text(pointer));
  }

  /**
   * @param {string} pointer
   * @param {string | number} value
   */
  set(pointer, value) {
    this.values.set(pointer, String(value));
    this.#edited.add(pointer);
    redraw();
  }

  /**
   * Updates fields from live data, except those that the user has changed.
   * @param {Record<string, unknown>} present By pointer.
   */
  follow(present) {
    for (const [pointer, value] of Object.entries(present)) {
      if (this.text(pointer) === (this.#followed.get(pointer) ?? '')) this.values.set(pointer, String(value));
      this.#followed.set(pointer, String(value));
    }
  }

  /** The last submission's field errors, without those that an edit since then may have fixed. */
  #fieldErrors() {
    const problem = refusalOf(this.name);
    if (!problem) return [];
    const fieldErrors = fieldErrorsOf(problem, this.#labels, this.fieldByCode);
    if (problem.code === 'invalid_field')
      return fieldErrors.filter(({ pointer }) => !this.#edited.has(pointer));
    return this.#edited.size > 0 ? [] : fieldErrors;
  }

  /**
   * @param {string} pointer
   * @param {Child} label
   * @param {FieldProps} [props]
   */
  field(pointer, label, props) {
    return this.#control('input', pointer, label, { type: 'text', autocomplete: 'off', ...props });
  }

  /**
   * @param {string} pointer
   * @param {Child} label
   * @param {FieldProps} [props]
   */
  lines(pointer, label, props) {
    return this.#control('textarea', pointer, label, props);
  }

  /**
   * @param {string} pointer
   * @param {Child} label
   * @param {[value: string, text: string][]} options
   * @param {FieldProps} [props]
   */
  select(pointer, label, options, props) {
    const listed = options.map(([value, text]) => h('option', { value }, text));
    return this.#control('select', pointer, label, props, listed);
  }

  /**
   * A checkbox. Its text is empty unless it is ticked.
   * @param {string} pointer
   * @param {string} label
   * @param {string} hint
   */
  check(pointer, label, hint) {
    const note = `${this.name}${pointer.replaceAll('/', '-')}-note`;
    const checked = Boolean(this.text(pointer));
    const onchange = () => this.set(pointer, checked ? '' : 'true');
    const fieldError = this.#fieldErrors().find((error) => error.pointer === pointer);
    this.#labels.set(pointer, label);
    return h(
      'div.option',
      { key: pointer },
      h('label.check', h('input', { type: 'checkbox', checked, onchange, 'aria-describedby': note }), label),
      fieldError
        ? h('p.refusal', { id: note, role: 'alert' }, fieldError.detail)
        : h('p.hint', { id: note }, hint),
    );
  }

  /**
   * @param {string} tag
   * @param {string} pointer
   * @param {Child} label
   * @param {FieldProps} [props]
   * @param {Child} [content]
   */
  #control(tag, pointer, label, { hint, ...props } = {}, content = null) {
    const id = this.name + pointer.replaceAll('/', '-');
    if (typeof label === 'string') this.#labels.set(pointer, label);
    const fieldError = this.#fieldErrors().find((error) => error.pointer === pointer);
    const wiring = {
      id,
      value: this.text(pointer),
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => this.set(pointer, target.value),
      'aria-invalid': Boolean(fieldError),
      'aria-describedby': Boolean(fieldError || hint) && `${id}-note`,
    };
    return h(
      'div.field',
      { key: pointer, class: props.type },
      h('label', { for: id }, label),
      h(tag, { ...wiring, ...props }, content),
      fieldError
        ? h('p.refusal', { id: `${id}-note`, role: 'alert' }, fieldError.detail)
        : hint && h('p.hint', { id: `${id}-note` }, hint),
    );
  }

  /**
   * @param {{label: string, run: () => Promise<unknown>, whyNot?: string | null, confirm?: string, tone?: 'danger' | 'plain'}} submit
   * @param {Child[]} fields
   */
  draw({ label, run, whyNot, confirm: question, tone }, ...fields) {
    const unplaced = this.#fieldErrors().filter(({ pointer }) => !this.values.has(pointer));
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      if (question && !confirm(question)) return;
      this.#edited.clear();
      await perform(this.name, run);
      // Focus the invalid field, which on a phone may be off screen.
      const faulty = /** @type {HTMLElement | null} */ (event.target.querySelector('[aria-invalid]'));
      faulty?.closest('details')?.setAttribute('open', '');
      faulty?.focus();
    };
    const refusal = unplaced.map(({ detail }) => detail).join(' ');
    return h(
      'form.stack',
      { key: this.name, novalidate: true, onsubmit },
      fields,
      actionButton({ name: this.name, label, tone: tone ?? 'primary', whyNot, refusal }),
    );
  }
}

/**
 * Radio buttons that look like tiles.
 * @template {string} T
 * @param {string} legend
 * @param {[T, Child][]} options
 * @param {string} chosen
 * @param {(option: T) => void} choose
 */
export function choice(legend, options, chosen, choose) {
  const tiles = options.map(([option, label]) => {
    const onchange = () => {
      choose(option);
      redraw();
    };
    const radio = h('input', { type: 'radio', name: legend, checked: option === chosen, onchange });
    return h('label.tile', { key: option }, radio, label);
  });
  return h('fieldset.choice', h('legend', legend), h('div.tiles', tiles));
}
