// A fighter's page.

/** @import { Challenge, Fighter, Page } from '../api/types.js' */
/** @import { Reach } from '../state/listing.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Opener } from '../ui/router.js' */
import { read, write } from '../api/client.js';
import { whyNotFree, whyNotReturn } from '../game/obstacles.js';
import { pathOf } from '../game/words.js';
import { contestPanel } from '../parts/contest.js';
import { debutPanel } from '../parts/debut.js';
import { history } from '../parts/feed.js';
import { fighterCharts, readForm } from '../parts/fighter-charts.js';
import { found, loaded, moreButton, panel } from '../parts/layout.js';
import { spellButton } from '../parts/moves.js';
import { findRivalButton, profile, restButton, retireButton, standingOrderButton } from '../parts/profile.js';
import { requestRow, settle } from '../parts/requests.js';
import { trophyCase } from '../parts/tournaments/trophies.js';
import { upkeepPanel } from '../parts/upkeep.js';
import { Chronicle } from '../state/chronicle.js';
import { Listing } from '../state/listing.js';
import { Live, about } from '../state/live.js';
import { pollCooldowns } from '../state/roster.js';
import { mayActAs } from '../state/session.js';
import { world } from '../state/world.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { duration, figure } from '../ui/format.js';

const HISTORY = 10;
const REQUESTS = 20;

/** @type {Opener} */
export function fighterPage({ id, leaving }) {
  const path = `/fighters/${id}`;
  /** @type {(reach: Reach) => Promise<{fighter: Fighter, requests: Page<Challenge>}>} */
  const load = async ({ take }) => ({
    fighter: await read(path),
    requests: await take(`${path}/challenges`),
  });
  const live = new Listing(leaving, REQUESTS, load, (event, { requests }) =>
    about(id, ...requests.items.flatMap(({ challenger, opponent }) => [challenger.id, opponent.id]))(event),
  );
  pollCooldowns(leaving, live, () => live.value?.requests.items ?? []);
  const chronicle = new Chronicle(leaving, HISTORY, { subject: id });
  const form = new Live(leaving, () => readForm(id), about(id));
  const contest = contestPanel(leaving, 'fighters', id);
  const trophies = trophyCase(leaving, 'entrant', id);
  const upkeep = upkeepPanel(path);

  return {
    title: () => live.value?.fighter.name ?? 'Fighter',
    draw: () =>
      found(live, ({ fighter, requests }) => [
        profile(fighter, `Aged ${fighter.age}`),
        debutPanel(id),
        trophies(),
        mayActAs(fighter) && orders(fighter),
        contest(fighter),
        requests.items.length > 0 && requestsPanel(fighter, requests, moreButton(live, requests.next)),
        h(
          'div.columns',
          panel('History', history(chronicle)),
          panel(
            'Form',
            loaded(form, ({ items }) => fighterCharts(id, items)),
          ),
        ),
        upkeep(fighter),
      ]),
  };
}

/** @param {Fighter} fighter */
function orders(fighter) {
  return panel(
    'Orders',
    h(
      'div.actions',
      findRivalButton(fighter),
      fighter.kind === 'knight_errant' && travelButton(fighter),
      spellButton(fighter, { whyNot: whyNotFree(fighter) }),
      standingOrderButton(fighter),
      restButton(fighter),
      retireButton(
        pathOf(fighter),
        fighter.name,
        'their wealth and rating are lost, and their requests and battles end',
      ),
    ),
  );
}

function journeyTerms() {
  const { min_seconds, treasure_chance, treasure_min, treasure_max } = world.rules.travel;
  const away =
    min_seconds > 0 ? `Away for ${duration(min_seconds)} at least` : 'Away until you call them back';
  const treasure = `${figure(treasure_chance * 100)}% of journeys bring a treasure of ${figure(treasure_min)} to ${figure(treasure_max)}`;
  return `${away}, with no fights or battles. ${treasure}.`;
}

/** @param {Fighter} knight */
function travelButton(knight) {
  const [verb, label, whyNot] = knight.traveling
    ? ['return', 'Return', whyNotReturn(knight)]
    : ['travel', 'Travel', whyNotFree(knight)];
  return actionButton({
    name: 'travel',
    label,
    whyNot,
    hint: knight.traveling ? undefined : journeyTerms(),
    occasion: verb,
    deed: () => write('POST', `${pathOf(knight)}/${verb}`),
  });
}

/**
 * @param {Fighter} fighter
 * @param {Page<Challenge>} page
 * @param {Child} more
 */
function requestsPanel(fighter, { items: requests, next }, more) {
  const may = mayActAs(fighter);
  const rows = requests.map((request) => {
    const incoming = request.opponent.id === fighter.id;
    return requestRow(request, { answer: may && incoming, withdraw: may && !incoming });
  });
  // With more requests than are listed, one out of sight might do.
  const allBlocked =
    !next && requests.every(({ opponent, blocked_by }) => opponent.id !== fighter.id || blocked_by);
  const shortcuts = Object.entries({
    'accept-first': 'Accept the oldest',
    'accept-random': 'Accept one at random',
    'decline-first': 'Decline the oldest',
    'decline-random': 'Decline one at random',
  }).map(([name, label]) =>
    actionButton({
      name,
      label,
      whyNot: allBlocked && name.startsWith('accept') ? 'None can be fought now.' : null,
      deed: () => settle(`${pathOf(fighter)}/challenges/${name}`),
    }),
  );
  return panel(
    'Requests',
    may && fighter.pending_challenges > 1 && h('div.actions', shortcuts),
    h('ul', rows),
    more,
  );
}
