// The form for a fighter. It opens filled in, and can be sent as it stands.

/** @import { Opener } from '../ui/router.js' */
import { rollPerson } from '../game/newcomers.js';
import { create, creationPage } from '../parts/entry.js';
import { trainingDefaults, trainingFields, trainingOf } from '../parts/training.js';
import { isAdmin } from '../state/session.js';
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
  const most = isAdmin() ? 0 : world.rules.entry.max_wealth;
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
  const deed = () => create('/fighters', { ...personOf(form), ...trainingOf(form) });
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
