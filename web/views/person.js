// The page of a person who is not a fighter, with the form to enlist as one.

/** @import { Person } from '../api/types.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { read, write } from '../api/client.js';
import { withNouns } from '../game/nouns.js';
import { ownerLine } from '../parts/combatants/card.js';
import { fighterDefaults, fighterFields, fighterValues } from '../parts/combatants/fighter-fields.js';
import { managePanel } from '../parts/combatants/manage-panel.js';
import { retireButton } from '../parts/combatants/profile.js';
import { loadedOrNotFound, heading, panel } from '../parts/common/layout.js';
import { whyNot } from '../state/actions.js';
import { Live, about } from '../state/live.js';
import { forgetGuestCreation, mayActAs, rememberGuestCreation } from '../state/session.js';
import { h } from '../ui/dom.js';
import { Form } from '../ui/form.js';
import { formatNumber } from '../ui/format.js';

/** @type {ViewFactory} */
export function personPage({ id, signal }) {
  const path = `/people/${id}`;
  const form = new Form('enlist', fighterDefaults());
  const manage = managePanel(path);
  const toFighter = () => location.replace(`#/fighters/${id}`);
  const load = async () => {
    /** @type {Person} */
    const person = await read(path);
    // Fighters are people too, so an old link may lead here.
    const { items } = await read('/fighters', { name: person.name, age: person.age });
    if (items.length > 0 && !signal.aborted) toFighter();
    return person;
  };
  const live = new Live(signal, load, about(id));
  const run = async () => {
    await write('POST', `${path}/enlist`, fighterValues(form));
    forgetGuestCreation(path);
    rememberGuestCreation(`/fighters/${id}`);
  };

  /** @param {Person} person */
  const draw = (person) =>
    h(
      'div.narrow.stack',
      heading(person.name, [
        `Aged ${person.age} · ${withNouns('{Wealth}')} ${formatNumber(person.wealth)} · `,
        ownerLine(person),
      ]),
      mayActAs(person) && [
        panel(
          'Enlist',
          form.draw({ label: 'Enlist', run, whyNot: whyNot(id, 'enlist') }, fighterFields(form)),
        ),
        manage(person),
        retireButton(path, person.name, withNouns('they lose their {wealth}')),
      ],
    );
  return { title: () => live.value?.name ?? 'Person', draw: () => loadedOrNotFound(live, draw) };
}
