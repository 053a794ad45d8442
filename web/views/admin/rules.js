// The rules editor. The keys and explanations come from the server, so a new rule needs no change here.

/** @import { ViewFactory } from '../../ui/router.js' */
import { read, write } from '../../api/client.js';
import { GameFile } from '../../parts/common/game-file.js';
import { panel } from '../../parts/common/layout.js';
import { readCatalog } from '../../state/catalog.js';
import { Live } from '../../state/live.js';
import { readRules, world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { adminPage } from './common.js';
import { freezePanel } from './freeze.js';

/** @typedef {{key: string, pointer: string, value: string | number | boolean}} Rule */

/** @type {Record<string, string[]>} Rules with a drop-down list. Other string rules get a text field. */
const WORDS = {
  'entry.access': ['open', 'players', 'invite', 'closed'],
  'entry.creatures': ['any', 'catalog'],
  'house.ladder': ['none', 'weekly', 'monthly'],
  'house.cup': ['none', 'daily', 'weekly'],
};

/**
 * @param {object} table
 * @param {string[]} [above]
 * @returns {Rule[]}
 */
function flatten(table, above = []) {
  return Object.entries(table).flatMap(([name, value]) => {
    const path = [...above, name];
    if (value?.constructor === Object) return flatten(value, path);
    return { key: path.join('.'), pointer: `/${path.join('/')}`, value };
  });
}

/** @param {Rule} rule Strings are shown as they are, and other values as JSON. */
const textOf = ({ value }) => (typeof value === 'string' ? value : JSON.stringify(value));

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

/**
 * @param {Form} form
 * @param {Rule[]} changed
 */
function patchBody(form, changed) {
  /** @type {Record<string, any>} */
  const body = {};
  for (const { key, pointer } of changed) {
    const names = key.split('.');
    const table = names.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}), body);
    table[names[names.length - 1]] = valueOf(form.text(pointer));
  }
  return body;
}

/**
 * @param {Form} form
 * @param {Rule} rule
 * @param {string} [hint]
 */
function ruleField(form, { key, pointer, value }, hint) {
  const words = typeof value === 'boolean' ? ['true', 'false'] : WORDS[key];
  // A phone may break a long key, but only after a dot.
  const label = h(
    'span',
    key.split(/(?<=\.)/).map((part) => [part, h('wbr')]),
  );
  if (!words) return form.field(pointer, label, { hint });
  return form.select(
    pointer,
    label,
    words.map((word) => [word, word]),
    { hint },
  );
}

/**
 * @param {Form} form
 * @param {Rule[]} changed
 */
function preview(form, changed) {
  const lines = changed.map((rule) =>
    h(
      'li',
      { key: rule.key },
      h('b', rule.key),
      `: from ${textOf(rule)} to ${form.text(rule.pointer) || 'nothing'}`,
    ),
  );
  return h(
    'section.notice',
    { 'aria-label': 'What would change' },
    h('h3', 'What would change'),
    h('ul', lines),
  );
}

/** @param {GameFile} file */
function uploadPanel(file) {
  const run = async () => {
    await write('PATCH', '/rules', file.body);
    file.clear();
    await Promise.all([readRules(), readCatalog()]);
  };
  return panel(
    'Another game',
    h('p.hint', 'A game file replaces all the rules and the catalog. It must have this world’s skills.'),
    file.draw(),
    actionButton({ name: 'upload', label: 'Use this file', tone: 'primary', whyNot: file.whyNot, run }),
  );
}

/** @type {ViewFactory} */
export function rules({ signal }) {
  const form = new Form('rules', {});
  const file = new GameFile(signal, { newWorld: false });
  const freezing = freezePanel();
  /** @type {Live<Record<string, string>>} */
  const explanations = new Live(
    signal,
    () => read('/rules/explanations'),
    () => false,
  );

  const editor = () => {
    const all = flatten(world.rules);
    form.follow(Object.fromEntries(all.map((rule) => [rule.pointer, textOf(rule)])));
    const changed = all.filter((rule) => form.text(rule.pointer) !== textOf(rule));
    const run = async () => {
      await write('PATCH', '/rules', patchBody(form, changed));
      await readRules();
      // The server may normalize a value, such as 10.0 to 10.
      for (const rule of flatten(world.rules)) form.set(rule.pointer, textOf(rule));
    };
    const sections = Object.keys(world.rules).map((section) => {
      const own = all.filter(({ key }) => key.startsWith(`${section}.`));
      const fields = own.map((rule) => ruleField(form, rule, explanations.value?.[rule.key]));
      return h('details.rules', h('summary', section), h('div.stack', fields));
    });
    return form.draw(
      { label: 'Change the rules', run, whyNot: changed.length > 0 ? null : 'Nothing is changed yet.' },
      h('div', sections),
      changed.length > 0 && preview(form, changed),
    );
  };

  const lead =
    'A change holds at once, for everyone. In a limit or a wait, 0 means none. A chance runs from 0 to 1.';
  return {
    title: () => 'Rules',
    draw: () =>
      adminPage('Rules', freezing(), panel('The ruleset', h('p.hint', lead), editor()), uploadPanel(file)),
  };
}
