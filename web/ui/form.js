// A form's values, and its fields. A field is named by its JSON pointer in the request, which is how the
// server's complaint finds its way back to it. The server does all the validating.

/** @import { Child, Props } from './dom.js' */
import { actionButton, perform } from './action.js';
import { complaintsOf } from './complaints.js';
import { h } from './dom.js';
import { refusalOf } from './refusal.js';
import { redraw } from './screen.js';

export class Form {
  /** @type {Map<string, string>} By pointer. */
  #labels = new Map();
  /** @type {Set<string>} The fields changed since it was last sent. */
  #edited = new Set();

  /**
   * @param {string} name
   * @param {Record<string, string | number>} defaults By pointer, for every field.
   * @param {Record<string, string>} [blame] The field that an error code is about, where it names none.
   */
  constructor(name, defaults, blame = {}) {
    this.name = name;
    this.blame = blame;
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

  /** The last refusal, as complaints about fields. An edit answers those that it may have mended. */
  #complaints() {
    const problem = refusalOf(this.name);
    if (!problem) return [];
    const complaints = complaintsOf(problem, this.#labels, this.blame);
    if (problem.code === 'invalid_field')
      return complaints.filter(({ pointer }) => !this.#edited.has(pointer));
    return this.#edited.size > 0 ? [] : complaints;
  }

  /**
   * @param {string} pointer
   * @param {Child} label
   * @param {Props & {hint?: Child}} [props] For the input, and a hint to go under it.
   */
  field(pointer, label, { hint, ...props } = {}) {
    const id = this.name + pointer.replaceAll('/', '-');
    if (typeof label === 'string') this.#labels.set(pointer, label);
    const complaint = this.#complaints().find((error) => error.pointer === pointer);
    return h(
      'div.field',
      { key: pointer, class: props.type },
      h('label', { for: id }, label),
      h('input', {
        id,
        type: 'text',
        autocomplete: 'off',
        value: this.text(pointer),
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => this.set(pointer, target.value),
        'aria-invalid': Boolean(complaint),
        'aria-describedby': Boolean(complaint || hint) && `${id}-note`,
        ...props,
      }),
      complaint
        ? h('p.refusal', { id: `${id}-note`, role: 'alert' }, complaint.detail)
        : hint && h('p.hint', { id: `${id}-note` }, hint),
    );
  }

  /**
   * @param {{label: string, deed: () => Promise<unknown>, whyNot?: string | null}} submit
   * @param {Child[]} fields
   */
  draw({ label, deed, whyNot }, ...fields) {
    const unplaced = this.#complaints().filter(({ pointer }) => !this.values.has(pointer));
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      this.#edited.clear();
      await perform(this.name, deed);
      // On a phone the field at fault may be a screen away from the button.
      [...event.target.querySelectorAll('input')].find((input) => input.ariaInvalid)?.focus();
    };
    const refusal = unplaced.map(({ detail }) => detail).join(' ');
    return h(
      'form.stack',
      { key: this.name, novalidate: true, onsubmit },
      fields,
      actionButton({ name: this.name, label, tone: 'primary', whyNot, refusal }),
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
