// The form fields for a fighter's kind and skill levels.

/** @import { Kind, Skill } from '../../api/types.js' */
/** @import { Child } from '../../ui/dom.js' */
/** @import { Form } from '../../ui/form.js' */
import { emblemFrame } from '../../art/emblem.js';
import { skillIcon } from '../../art/icon.js';
import { shield } from '../../art/shield.js';
import { KIND_BLURBS, keysOf, kindName, skillIds, skillName } from '../../game/labels.js';
import { MAX_SKILL_LEVEL, randomSkills } from '../../game/random-defaults.js';
import { catalog } from '../../state/catalog.js';
import { isAdmin } from '../../state/session.js';
import { world } from '../../state/world.js';
import { h } from '../../ui/dom.js';
import { choice } from '../../ui/form.js';
import { pluralize } from '../../ui/format.js';
import { meter } from '../common/meter.js';

export function fighterDefaults() {
  const levels = Object.entries(randomSkills(world.rules.entry));
  return {
    '/kind': 'fighter',
    ...Object.fromEntries(levels.map(([skill, level]) => [`/skills/${skill}`, level])),
  };
}

/** @param {Form} form */
export function fighterValues(form) {
  const skills = Object.fromEntries(skillIds().map((skill) => [skill, form.number(`/skills/${skill}`) ?? 0]));
  return { kind: form.text('/kind'), skills: /** @type {Record<Skill, number>} */ (skills) };
}

/** @param {Form} form */
export function fighterFields(form) {
  /** @type {(kind: Kind) => Child} */
  const tile = (kind) => [
    emblemFrame(shield(kind, kind)),
    h('span', kindName(kind), h('small', KIND_BLURBS[kind])),
  ];
  return [
    choice(
      'Kind',
      /** @type {Kind[]} */ (keysOf(catalog.kinds)).map((kind) => [kind, tile(kind)]),
      form.text('/kind'),
      (kind) => form.set('/kind', kind),
    ),
    skillSliders(form),
  ];
}

/** @param {Form} form */
function skillSliders(form) {
  const budget = isAdmin() ? 0 : world.rules.entry.skill_budget;
  const levels = fighterValues(form).skills;
  const spent = Object.values(levels).reduce((sum, level) => sum + level);
  const sliders = skillIds().map((skill) => {
    const pointer = `/skills/${skill}`;
    const most = budget ? Math.max(0, budget - spent + levels[skill]) : MAX_SKILL_LEVEL;
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => form.set(pointer, Math.min(Number(target.value), most));
    const label = [skillIcon(skill), skillName(skill), h('b', { 'aria-hidden': true }, levels[skill])];
    return form.field(pointer, label, { type: 'range', min: 0, max: MAX_SKILL_LEVEL, oninput });
  });
  return h(
    'fieldset.stack',
    h('legend', 'Skills'),
    budget
      ? meter({ label: 'Skill points spent', value: spent, max: budget, tone: 'gilt' })
      : h('p.hint', 'No budget limits these levels.'),
    budget > 0 &&
      h(
        'p.hint',
        spent < budget
          ? `${pluralize(budget - spent, 'point')} left to spend.`
          : 'Every point is spent. Lower one skill to raise another.',
      ),
    h('div.sliders', sliders),
    h(
      'p.notice',
      h('b', 'Remember these levels. '),
      'They can never be read again, not even by you. In a fight, the higher level in the chosen skill wins.',
    ),
  );
}
