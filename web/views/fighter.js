// A fighter's page.

/** @import { Challenge, Fighter, Page } from '../api/types.js' */
/** @import { Pager } from '../state/live-list.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { read, write } from '../api/client.js';
import { pathOf } from '../game/labels.js';
import { withNouns } from '../game/nouns.js';
import { challengeRow, postChallenge } from '../parts/combat/challenges.js';
import { spellButton } from '../parts/combat/moves.js';
import { requestStakes } from '../parts/combat/request-stakes.js';
import { rivalPanel } from '../parts/combat/rival-panel.js';
import { respiteNotice } from '../parts/combatants/card.js';
import { fighterCharts, readChartEvents } from '../parts/combatants/fighter-charts.js';
import { managePanel } from '../parts/combatants/manage-panel.js';
import {
  findRivalButton,
  profile,
  restButton,
  retireButton,
  standingOrderButton,
} from '../parts/combatants/profile.js';
import { historyFeed } from '../parts/common/feed.js';
import { loadedOrNotFound, loaded, moreButton, panel } from '../parts/common/layout.js';
import { firstFightPanel } from '../parts/onboarding/first-fight.js';
import { trophiesPanel } from '../parts/tournaments/trophies.js';
import { whyNot } from '../state/actions.js';
import { EventHistory } from '../state/event-history.js';
import { LiveList } from '../state/live-list.js';
import { Live, about } from '../state/live.js';
import { pollCooldowns } from '../state/roster.js';
import { mayActAs } from '../state/session.js';
import { world } from '../state/world.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { duration, formatNumber } from '../ui/format.js';

const HISTORY = 10;
const REQUESTS = 20;

/** @type {ViewFactory} */
export function fighterPage({ id, signal }) {
  const path = `/fighters/${id}`;
  /** @type {(pager: Pager) => Promise<{fighter: Fighter, requests: Page<Challenge>}>} */
  const load = async ({ take }) => ({
    fighter: await read(path),
    requests: await take(`${path}/challenges`),
  });
  const live = new LiveList(signal, REQUESTS, load, (event, { requests }) =>
    about(id, ...requests.items.flatMap(({ challenger, opponent }) => [challenger.id, opponent.id]))(event),
  );
  pollCooldowns(signal, live, () => live.value?.requests.items ?? []);
  const eventHistory = new EventHistory(signal, HISTORY, { subject: id });
  const chartEvents = new Live(signal, () => readChartEvents(id), about(id));
  const rivalActions = rivalPanel(signal, 'fighters', id);
  const trophies = trophiesPanel(signal, 'entrant', id);
  const stakes = requestStakes(signal);
  const manage = managePanel(path);

  return {
    title: () => live.value?.fighter.name ?? withNouns('{Fighter}'),
    draw: () =>
      loadedOrNotFound(live, ({ fighter, requests }) => [
        firstFightPanel(id),
        profile(fighter, `Aged ${fighter.age}`),
        trophies(),
        mayActAs(fighter) && !fighter.house && actionsPanel(fighter),
        rivalActions(fighter),
        requests.items.length > 0 &&
          requestsPanel(fighter, requests, stakes, moreButton(live, requests.next)),
        h(
          'div.columns',
          panel('History', historyFeed(eventHistory)),
          panel(
            'Form',
            loaded(chartEvents, ({ items }) => fighterCharts(id, items)),
          ),
        ),
        manage(fighter),
      ]),
  };
}

/** @param {Fighter} fighter */
function actionsPanel(fighter) {
  return panel(
    'Orders',
    respiteNotice(fighter),
    h(
      'div.actions',
      findRivalButton(fighter),
      fighter.kind === 'knight_errant' && travelButton(fighter),
      // A battle starts with no spell prepared.
      !world.rules.battles.required && spellButton(fighter),
      standingOrderButton(fighter),
      restButton(fighter),
      retireButton(
        pathOf(fighter),
        fighter.name,
        withNouns('their {wealth} and rating are lost, and their requests and battles end'),
      ),
    ),
  );
}

function journeyTerms() {
  const { min_seconds, treasure_chance, treasure_min, treasure_max } = world.rules.travel;
  const away =
    min_seconds > 0 ? `Away for ${duration(min_seconds)} at least` : 'Away until you call them back';
  const treasure = `${formatNumber(treasure_chance * 100)}% of journeys bring a treasure of ${formatNumber(treasure_min)} to ${formatNumber(treasure_max)}`;
  return `${away}, with no fights or battles.${treasure_chance > 0 ? ` ${treasure}.` : ''}`;
}

/** @param {Fighter} knight */
function travelButton(knight) {
  const verb = knight.traveling ? 'return' : 'travel';
  return actionButton({
    name: 'travel',
    label: knight.traveling ? 'Return' : 'Travel',
    whyNot: whyNot(knight.id, verb),
    hint: knight.traveling ? undefined : journeyTerms(),
    stateKey: verb,
    run: () => write('POST', `${pathOf(knight)}/${verb}`),
  });
}

/**
 * @param {Fighter} fighter
 * @param {Page<Challenge>} page
 * @param {ReturnType<typeof requestStakes>} stakes
 * @param {Child} more
 */
function requestsPanel(fighter, { items: requests }, stakes, more) {
  const may = mayActAs(fighter);
  const stakesOf = stakes(requests.filter(({ opponent }) => may && opponent.id === fighter.id));
  const rows = requests.map((request) => {
    const incoming = request.opponent.id === fighter.id;
    return challengeRow(request, { answer: may && incoming, withdraw: may && !incoming }, stakesOf(request));
  });
  const shortcuts = Object.entries({
    'accept-first': 'Accept the oldest',
    'accept-random': 'Accept one at random',
    'decline-first': 'Decline the oldest',
    'decline-random': 'Decline one at random',
  }).map(([name, label]) =>
    actionButton({
      name,
      label,
      whyNot: whyNot(fighter.id, name.startsWith('accept') ? 'accept_next' : 'decline_next'),
      run: () => postChallenge(`${pathOf(fighter)}/challenges/${name}`),
    }),
  );
  return panel(
    'Requests',
    may && fighter.pending_challenges > 1 && h('div.actions', shortcuts),
    h('ul', rows),
    more,
  );
}
