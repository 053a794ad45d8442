// Someone who has not enlisted, and the form with which they may.

/** @import { Person } from '../api/types.js' */
/** @import { Opener } from '../ui/router.js' */
import { read, write } from '../api/client.js';
import { ownerLine } from '../parts/card.js';
import { found, heading, panel } from '../parts/layout.js';
import { retireButton } from '../parts/profile.js';
import { trainingDefaults, trainingFields, trainingOf } from '../parts/training.js';
import { upkeepPanel } from '../parts/upkeep.js';
import { Live, about } from '../state/live.js';
import { forget, mayActAs, remember } from '../state/session.js';
import { h } from '../ui/dom.js';
import { Form } from '../ui/form.js';
import { figure } from '../ui/format.js';

/** @param {Person} person */
function whyNotEnlist({ adult, wealth }) {
  if (!adult) return 'Only an adult may enlist.';
  return wealth > 0 ? null : 'A fighter needs some wealth.';
}

/** @type {Opener} */
export function personPage({ id, leaving }) {
  const path = `/people/${id}`;
  const form = new Form('enlist', trainingDefaults());
  const upkeep = upkeepPanel(path);
  const toFighter = () => location.replace(`#/fighters/${id}`);
  const load = async () => {
    /** @type {Person} */
    const person = await read(path);
    // Fighters are people too, so an old link may lead here.
    const { items } = await read('/fighters', { name: person.name, age: person.age });
    if (items.length > 0 && !leaving.aborted) toFighter();
    return person;
  };
  const live = new Live(leaving, load, about(id));
  const deed = async () => {
    await write('POST', `${path}/enlist`, trainingOf(form));
    forget(path);
    remember(`/fighters/${id}`);
  };

  /** @param {Person} person */
  const draw = (person) =>
    h(
      'div.narrow.stack',
      heading(person.name, [`Aged ${person.age} · Wealth ${figure(person.wealth)} · `, ownerLine(person)]),
      mayActAs(person) && [
        panel(
          'Enlist',
          form.draw({ label: 'Enlist', deed, whyNot: whyNotEnlist(person) }, trainingFields(form)),
        ),
        upkeep(person),
        retireButton(path, person.name, 'their wealth is lost'),
      ],
    );
  return { title: () => live.value?.name ?? 'Person', draw: () => found(live, draw) };
}
