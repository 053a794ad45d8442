// The rules editor. The keys, explanations and checks come from the server, so a new rule needs no change here.

/** @import { Change, Rule } from '../../state/rule-edits.js' */
import { ask, read, write } from '../../api/client.js';
import { asProblem } from '../../api/problem.js';
import { plainButton } from '../../parts/common/layout.js';
import { Live } from '../../state/live.js';
import { allRules, editRule, forgetEdits, patchBody, unsavedChanges } from '../../state/rule-edits.js';
import { readRules } from '../../state/world.js';
import { actionButton, perform } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { pluralize } from '../../ui/format.js';
import { redraw } from '../../ui/redraw.js';

/** @typedef {{key: string, typed: string, detail: string}} Fault */

/** @type {Record<string, string[]>} Rules with a drop-down list. Other string rules get a text field. */
const WORDS = {
  'entry.access': ['open', 'players', 'invite', 'closed'],
  'entry.creatures': ['any', 'catalog'],
  'house.ladder': ['none', 'weekly', 'monthly'],
  'house.cup': ['none', 'daily', 'weekly'],
};
const PAUSE_MS = 500;

/** @param {string} key */
const fieldId = (key) => `rules-${key.replaceAll('.', '-')}`;

/** @param {string} key A phone may break a long key, but only after a dot. */
const keyLabel = (key) => key.split(/(?<=\.)/).map((part) => [part, h('wbr')]);

/** @returns {Promise<Fault[]>} Every value that the server would refuse. */
async function findFaults() {
  const changes = unsavedChanges();
  try {
    if (changes.length > 0) await ask('/rules/preview', { rules: patchBody(changes) });
    return [];
  } catch (error) {
    const { code, errors } = asProblem(error);
    if (code !== 'invalid_field') throw error;
    return changes.flatMap(({ key, typed }) => {
      const own = errors.find(({ pointer }) => pointer === `/rules/${key.replaceAll('.', '/')}`);
      if (!own) return [];
      // A detail continues a sentence about the value, unless it is about a conflict with another.
      const [, conflict] = own.detail.split(/^is refused: /);
      return {
        key,
        typed,
        detail: conflict
          ? `Not allowed: ${conflict}.`
          : `This value ${own.detail.replace(', without quotes', '')}.`,
      };
    });
  }
}

/** @param {string} key */
function focusField(key) {
  const field = document.getElementById(fieldId(key));
  field?.closest('details')?.setAttribute('open', '');
  field?.focus();
}

/** @param {Change} change */
const overtaken = ({ from, text }) => from !== text && `It went from ${from} to ${text} since you edited it.`;

/**
 * @param {Change[]} changes
 * @param {Fault[]} faults
 */
function changesReport(changes, faults) {
  const lines = changes.map((change) => {
    const { key, text, typed } = change;
    const fault = faults.find((one) => one.key === key);
    return h(
      'li',
      { key },
      h('b', keyLabel(key)),
      `: from ${text} to ${typed || 'nothing'}`,
      overtaken(change) && h('p.hint', overtaken(change)),
      fault && h('p.refusal', fault.detail),
    );
  });
  return h(
    'section.notice',
    { 'aria-label': 'What would change', class: faults.length > 0 && 'faulty' },
    h('h3', 'What would change'),
    h('ul', lines),
  );
}

async function save() {
  const changes = unsavedChanges();
  await write('PATCH', '/rules', patchBody(changes));
  await readRules();
  forgetEdits(changes);
}

/**
 * The buttons, which stay on screen while the fields scroll.
 * @param {Change[]} changes
 * @param {Fault[]} faults
 */
function saveBar(changes, faults) {
  const count = pluralize(changes.length, 'change');
  const moved = changes.filter(overtaken).map(({ key }) => key);
  const discard = () => {
    if (confirm(`Discard ${count}?`)) forgetEdits(changes);
    redraw();
  };
  const toCorrect = faults.length > 0 && [
    `${pluralize(faults.length, 'value')} to correct. `,
    h('button.jump', { type: 'button', onclick: () => focusField(faults[0].key) }, 'Go to the first'),
  ];
  return h(
    'div.save-bar',
    actionButton({
      name: 'rules',
      label: 'Change the rules',
      tone: 'primary',
      whyNot: changes.length === 0 ? 'Nothing is changed yet.' : toCorrect || null,
      hint: `${count} not saved.${moved.length > 0 ? ` Changed elsewhere meanwhile: ${moved.join(', ')}.` : ''}`,
      stateKey: JSON.stringify(patchBody(changes)),
    }),
    changes.length > 0 && plainButton('Discard', discard),
  );
}

/** @param {AbortSignal} signal */
export function rulesEditor(signal) {
  /** @type {Live<Record<string, string>>} */
  const explanations = new Live(
    signal,
    () => read('/rules/explanations'),
    () => false,
  );
  const check = new Live(signal, findFaults, ({ type }) => type === 'rules.changed', PAUSE_MS);

  /**
   * @param {Rule} rule
   * @param {Change} [change]
   * @param {Fault} [fault]
   */
  const field = (rule, change, fault) => {
    const id = fieldId(rule.key);
    const words = typeof rule.value === 'boolean' ? ['true', 'false'] : WORDS[rule.key];
    const wiring = {
      id,
      value: change?.typed ?? rule.text,
      'aria-invalid': Boolean(fault),
      'aria-describedby': `${id}-note`,
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
        editRule(rule, target.value);
        check.refreshSoon();
        redraw();
      },
    };
    const options = words?.map((word) => h('option', { value: word }, word));
    return h(
      'div.field',
      { key: id },
      h('label', { for: id }, keyLabel(rule.key)),
      options ? h('select', wiring, options) : h('input', { ...wiring, type: 'text', autocomplete: 'off' }),
      h(
        'div',
        { id: `${id}-note` },
        fault && h('p.refusal', { role: 'alert' }, fault.detail),
        h(
          'p.hint',
          explanations.value?.[rule.key]?.replaceAll('`', ''),
          change && h('b', ' ', overtaken(change) || `It is ${rule.text} until you save.`),
        ),
      ),
    );
  };

  return () => {
    const changes = unsavedChanges();
    const faults = (check.value ?? []).filter(({ key, typed }) =>
      changes.some((change) => change.key === key && change.typed === typed),
    );
    const sections = [...Map.groupBy(allRules(), ({ key }) => key.split('.')[0])].map(([name, rules]) => {
      /** @type {(all: {key: string}[]) => number} */
      const countOwn = (all) => all.filter(({ key }) => key.startsWith(`${name}.`)).length;
      const fields = rules.map((rule) => {
        const same = (/** @type {{key: string}} */ { key }) => key === rule.key;
        return field(rule, changes.find(same), faults.find(same));
      });
      const tag =
        countOwn(faults) > 0
          ? h('span.tag.alarm', `${countOwn(faults)} to correct`)
          : countOwn(changes) > 0 && h('span.tag.amber', `${countOwn(changes)} changed`);
      return h('details.rules', h('summary', name, ' ', tag), h('div.stack', fields));
    });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      perform('rules', save, JSON.stringify(patchBody(changes)));
    };
    return h(
      'form.stack',
      { novalidate: true, onsubmit },
      saveBar(changes, faults),
      h('div', sections),
      changes.length > 0 && changesReport(changes, faults),
    );
  };
}
