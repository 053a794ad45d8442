// The forms for a new fighter and a new person. They open with valid random values.

/** @import { ViewFactory } from '../ui/router.js' */
import { withNouns } from '../game/nouns.js';
import { randomPerson } from '../game/random-defaults.js';
import { create, creationPage } from '../parts/combatants/create.js';
import { fighterDefaults, fighterFields, fighterValues } from '../parts/combatants/fighter-fields.js';
import { whyNot } from '../state/actions.js';
import { isAdmin } from '../state/session.js';
import { world } from '../state/world.js';
import { h } from '../ui/dom.js';
import { Form } from '../ui/form.js';
import { formatNumber } from '../ui/format.js';

/** @param {Record<string, string | number>} more */
function personForm(more) {
  const { name, age, wealth } = randomPerson(world.rules.entry);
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
    form.field('/wealth', withNouns('{Wealth}'), {
      type: 'number',
      min: 0,
      hint: most > 0 && `At most ${formatNumber(most)}.`,
    }),
  );
}

/** @type {ViewFactory} */
export function newFighter() {
  const form = personForm(fighterDefaults());
  const run = () => create('/fighters', { ...personOf(form), ...fighterValues(form) });
  return {
    title: () => withNouns('A new {fighter}'),
    draw: () =>
      creationPage(
        withNouns('A new {fighter}'),
        'Take this one as they come, or make them your own.',
        form.draw(
          { label: withNouns('Create the {fighter}'), run, whyNot: whyNot(null, 'create_fighter') },
          personFields(form),
          fighterFields(form),
        ),
      ),
  };
}

/** @type {ViewFactory} */
export function newPerson() {
  const form = personForm({});
  const run = () => create('/people', personOf(form));
  return {
    title: () => 'A new person',
    draw: () =>
      creationPage(
        'A new person',
        withNouns('An adult with some {wealth} can enlist as a {fighter} later.'),
        form.draw(
          { label: 'Create the person', run, whyNot: whyNot(null, 'create_fighter') },
          personFields(form),
        ),
      ),
  };
}
