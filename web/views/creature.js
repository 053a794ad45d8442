// A creature's page.

/** @import { Creature, WorldEvent } from '../api/types.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { gather, read, write } from '../api/client.js';
import { isCreature, nameOf, pathOf } from '../game/labels.js';
import { withNouns } from '../game/nouns.js';
import { exploreButton } from '../parts/combat/explore-button.js';
import { rivalPanel } from '../parts/combat/rival-panel.js';
import { showEvolution } from '../parts/combatants/evolution-dialog.js';
import { managePanel } from '../parts/combatants/manage-panel.js';
import {
  findRivalButton,
  profile,
  restButton,
  retireButton,
  standingOrderButton,
} from '../parts/combatants/profile.js';
import { speciesPanels } from '../parts/combatants/species.js';
import { chart } from '../parts/common/chart.js';
import { historyFeed } from '../parts/common/feed.js';
import { empty, loadedOrNotFound, loaded, panel } from '../parts/common/layout.js';
import { levelProgress } from '../parts/common/meter.js';
import { trophiesPanel } from '../parts/tournaments/trophies.js';
import { whyNot } from '../state/actions.js';
import { selectedCombatant } from '../state/choices.js';
import { EventHistory } from '../state/event-history.js';
import { Live, about, listen } from '../state/live.js';
import { isAdmin, mayActAs } from '../state/session.js';
import { world } from '../state/world.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { formatNumber } from '../ui/format.js';

const HISTORY = 10;
const CHARTED_EVENTS = 100;

/** @type {ViewFactory} */
export function creaturePage({ id, signal }) {
  /** @type {Live<Creature>} */
  const live = new Live(signal, () => read(`/creatures/${id}`), about(id));
  const eventHistory = new EventHistory(signal, HISTORY, { subject: id });
  const type = 'creature.created,creature.attacked,creature.trained';
  const growth = new Live(
    signal,
    () => gather('/events', { subject: id, type, order: 'newest' }, CHARTED_EVENTS),
    about(id),
  );
  const rivalActions = rivalPanel(signal, 'creatures', id);
  const trophies = trophiesPanel(signal, 'entrant', id);
  const manage = managePanel(`/creatures/${id}`);
  // The player's selected creature may also evolve here, by defeating this one.
  listen(signal, {
    onEvent: (event) => about(id, selectedCombatant('creatures', id)?.id)(event) && showEvolution(event),
  });

  return {
    title: () => (live.value ? nameOf(live.value) : withNouns('{Creature}')),
    draw: () =>
      loadedOrNotFound(live, (creature) => [
        profile(creature, evolutionText(creature), levelProgress(creature)),
        trophies(),
        speciesPanels(creature),
        mayActAs(creature) && !creature.house && actionsPanel(creature),
        rivalActions(creature),
        h(
          'div.columns',
          panel('History', historyFeed(eventHistory)),
          panel(
            'Growth',
            loaded(growth, ({ items }) => growthChart(id, items)),
          ),
        ),
        manage(creature),
      ]),
  };
}

/** @param {Creature} creature */
function evolutionText({ evolved, evolution, species_id }) {
  if (!evolution) return species_id ? 'Fully grown' : 'Does not evolve';
  // One of the catalog may evolve again.
  if (evolved && !species_id) return 'Evolved';
  const plan = `into ${evolution.species} at level ${formatNumber(evolution.level)}`;
  const { max_level } = world.rules.creatures;
  return evolution.level > max_level
    ? `Would evolve ${plan}, but levels end at ${formatNumber(max_level)}`
    : `Evolves ${plan}`;
}

/** @param {Creature} creature */
function actionsPanel(creature) {
  const amount = (creature.next_level_experience ?? 0) - creature.experience;
  const train = actionButton({
    name: 'train',
    label: 'Train to the next level',
    whyNot: amount > 0 ? whyNot(creature.id, 'train') : 'It is at the highest level.',
    stateKey: creature.experience,
    run: () => write('POST', `${pathOf(creature)}/experience`, { amount }),
  });
  return panel(
    'Orders',
    h(
      'div.actions',
      exploreButton(creature),
      findRivalButton(creature),
      (world.rules.entry.free_experience || isAdmin()) && train,
      standingOrderButton(creature),
      restButton(creature),
      retireButton(
        pathOf(creature),
        nameOf(creature),
        'its levels are lost, and a battle under way is forfeited',
      ),
    ),
  );
}

/**
 * @param {string} id
 * @param {WorldEvent[]} events Newest first.
 */
function growthChart(id, events) {
  const totals = events.toReversed().flatMap(({ data }) => {
    const pictured = [data.creature, data.attacker, data.target].find((one) => one?.id === id);
    return pictured && isCreature(pictured) ? pictured.experience : [];
  });
  const gains = [...new Set(totals)];
  return gains.length > 1 ? chart('Experience', gains) : empty('No experience gained lately.');
}
