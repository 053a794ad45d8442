// A creature's page.

/** @import { Creature, WorldEvent } from '../api/types.js' */
/** @import { Opener } from '../ui/router.js' */
import { gather, read, write } from '../api/client.js';
import { whyNotFree } from '../game/obstacles.js';
import { isCreature, nameOf, pathOf } from '../game/words.js';
import { chart } from '../parts/chart.js';
import { contestPanel } from '../parts/contest.js';
import { celebrateEvolution } from '../parts/evolution.js';
import { exploreButton } from '../parts/exploring.js';
import { history } from '../parts/feed.js';
import { empty, found, loaded, panel } from '../parts/layout.js';
import { levelProgress } from '../parts/meter.js';
import { findRivalButton, profile, restButton, retireButton, standingOrderButton } from '../parts/profile.js';
import { trophyCase } from '../parts/tournaments/trophies.js';
import { upkeepPanel } from '../parts/upkeep.js';
import { champion } from '../state/choices.js';
import { Chronicle } from '../state/chronicle.js';
import { Live, about, listen } from '../state/live.js';
import { isAdmin, mayActAs } from '../state/session.js';
import { world } from '../state/world.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { figure } from '../ui/format.js';

const HISTORY = 10;
const CHARTED_EVENTS = 100;

/** @type {Opener} */
export function creaturePage({ id, leaving }) {
  /** @type {Live<Creature>} */
  const live = new Live(leaving, () => read(`/creatures/${id}`), about(id));
  const chronicle = new Chronicle(leaving, HISTORY, { subject: id });
  const type = 'creature.created,creature.attacked,creature.trained';
  const growth = new Live(
    leaving,
    () => gather('/events', { subject: id, type, order: 'newest' }, CHARTED_EVENTS),
    about(id),
  );
  const contest = contestPanel(leaving, 'creatures', id);
  const trophies = trophyCase(leaving, 'entrant', id);
  const upkeep = upkeepPanel(`/creatures/${id}`);
  // The player's own may evolve here too, by defeating this one.
  listen(leaving, {
    hear: (event) => about(id, champion('creatures', id)?.id)(event) && celebrateEvolution(event),
  });

  return {
    title: () => (live.value ? nameOf(live.value) : 'Creature'),
    draw: () =>
      found(live, (creature) => [
        profile(creature, destiny(creature), levelProgress(creature)),
        trophies(),
        mayActAs(creature) && orders(creature),
        contest(creature),
        h(
          'div.columns',
          panel('History', history(chronicle)),
          panel(
            'Growth',
            loaded(growth, ({ items }) => growthChart(id, items)),
          ),
        ),
        upkeep(creature),
      ]),
  };
}

/** @param {Creature} creature */
function destiny({ evolved, evolution }) {
  if (!evolution) return 'Does not evolve';
  if (evolved) return 'Evolved';
  const plan = `into ${evolution.species} at level ${figure(evolution.level)}`;
  const { max_level } = world.rules.creatures;
  return evolution.level > max_level
    ? `Would evolve ${plan}, but levels end at ${figure(max_level)}`
    : `Evolves ${plan}`;
}

/** @param {Creature} creature */
function orders(creature) {
  const amount = (creature.next_level_experience ?? 0) - creature.experience;
  const train = actionButton({
    name: 'train',
    label: 'Train to the next level',
    whyNot: amount > 0 ? whyNotFree(creature) : 'It is at the highest level.',
    occasion: creature.experience,
    deed: () => write('POST', `${pathOf(creature)}/experience`, { amount }),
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
