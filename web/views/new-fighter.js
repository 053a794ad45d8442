// The form for a fighter. It opens filled in, so a first fight is one click away.

/** @import { Opener } from '../ui/router.js' */
import { rollPerson } from '../game/newcomers.js';
import { keysOf } from '../game/words.js';
import { chosen } from '../parts/contest.js';
import { create, creationPage } from '../parts/entry.js';
import { trainingDefaults, trainingFields, trainingOf } from '../parts/training.js';
import { world } from '../state/world.js';
import { h } from '../ui/dom.js';
import { Form } from '../ui/form.js';
import { figure } from '../ui/format.js';

/** @param {Record<string, string | number>} more */
function personForm(more) {
  const { name, age, wealth } = rollPerson(world.rules.entry);
  const defaults = { '/name': name, '/age': age, '/wealth': wealth, ...more };
  return new Form('person', defaults, { duplicate_person: '/name' });
}

/** @param {Form} form */
function personOf(form) {
  return { name: form.text('/name'), age: form.number('/age'), wealth: form.number('/wealth') };
}

/** @param {Form} form */
function personFields(form) {
  const most = world.rules.entry.max_wealth;
  return h(
    'div.fields',
    form.field('/name', 'Name'),
    form.field('/age', 'Age', { type: 'number', min: 0 }),
    form.field('/wealth', 'Wealth', { type: 'number', min: 0, hint: most > 0 && `At most ${figure(most)}.` }),
  );
}

/** @type {Opener} */
export function newFighter() {
  const form = personForm(trainingDefaults());
  const deed = () => {
    const { kind, skills } = trainingOf(form);
    // The only moment at which the page knows their best skill.
    chosen.skill = keysOf(skills).reduce((best, skill) => (skills[skill] > skills[best] ? skill : best));
    return create('/fighters', { ...personOf(form), kind, skills });
  };
  return {
    title: () => 'A new fighter',
    draw: () =>
      creationPage(
        'A new fighter',
        'Take this one as they come, or make them your own.',
        form.draw({ label: 'Create the fighter', deed }, personFields(form), trainingFields(form)),
      ),
  };
}

/** @type {Opener} */
export function newPerson() {
  const form = personForm({});
  const deed = () => create('/people', personOf(form));
  return {
    title: () => 'A new person',
    draw: () =>
      creationPage(
        'A new person',
        'An adult with some wealth can enlist as a fighter later.',
        form.draw({ label: 'Create the person', deed }, personFields(form)),
      ),
  };
}
