// A fighter's page.

/** @import { Challenge, Fighter, WorldEvent } from '../api/types.js' */
/** @import { Opener } from '../ui/router.js' */
import { gather, read, write } from '../api/client.js';
import { whyNotFree, whyNotReturn } from '../game/obstacles.js';
import { pathOf } from '../game/words.js';
import { chart } from '../parts/chart.js';
import { contestPanel } from '../parts/contest.js';
import { history } from '../parts/feed.js';
import { empty, found, loaded, panel } from '../parts/layout.js';
import { spellButton } from '../parts/moves.js';
import { findRivalButton, profile, restButton, retireButton } from '../parts/profile.js';
import { requestRow, settle } from '../parts/requests.js';
import { Chronicle } from '../state/chronicle.js';
import { Live, about } from '../state/live.js';
import { pollCooldowns } from '../state/roster.js';
import { mayActAs } from '../state/session.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { counted } from '../ui/format.js';

const HISTORY = 10;
const REQUESTS = 20;
const CHARTED = 30;

/** @type {Opener} */
export function fighterPage({ id, leaving }) {
  const path = `/fighters/${id}`;
  /** @type {() => Promise<{fighter: Fighter, requests: Challenge[]}>} */
  const load = async () => ({
    fighter: await read(path),
    requests: (await gather(`${path}/challenges`, {}, REQUESTS)).items,
  });
  const live = new Live(leaving, load, (event, { requests }) =>
    about(id, ...requests.flatMap(({ challenger, opponent }) => [challenger.id, opponent.id]))(event),
  );
  pollCooldowns(leaving, live, () => live.value?.requests ?? []);
  const chronicle = new Chronicle(leaving, HISTORY, id);
  const fights = new Live(
    leaving,
    () =>
      gather(
        '/events',
        { subject: id, type: 'fight.finished,fighter.created,fighter.enlisted', order: 'newest' },
        CHARTED,
      ),
    about(id),
  );

  return {
    title: () => live.value?.fighter.name ?? 'Fighter',
    draw: () =>
      found(live, ({ fighter, requests }) => [
        profile(fighter, `Aged ${fighter.age}`),
        mayActAs(fighter) && orders(fighter),
        contestPanel(fighter),
        requests.length > 0 && requestsPanel(fighter, requests),
        h(
          'div.columns',
          panel('History', history(chronicle)),
          panel(
            'Form',
            loaded(fights, ({ items }) => charts(id, items)),
          ),
        ),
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
      restButton(fighter),
      retireButton(pathOf(fighter), fighter.name),
    ),
  );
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
    occasion: verb,
    deed: () => write('POST', `${pathOf(knight)}/${verb}`),
  });
}

/**
 * @param {Fighter} fighter
 * @param {Challenge[]} requests
 */
function requestsPanel(fighter, requests) {
  const may = mayActAs(fighter);
  const rows = requests.map((request) => {
    const incoming = request.opponent.id === fighter.id;
    return requestRow(request, { answer: may && incoming, withdraw: may && !incoming });
  });
  // With more requests than are listed, one out of sight might do.
  const allBlocked =
    requests.length < REQUESTS &&
    requests.every(({ opponent, blocked_by }) => opponent.id !== fighter.id || blocked_by);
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
  );
}

/**
 * @param {string} id
 * @param {WorldEvent[]} events Newest first. Each pictures the fighter as it left them.
 */
function charts(id, events) {
  const fights = events.filter(({ data }) => data.fight).length;
  if (fights === 0) return empty('No fights to chart yet.');
  const states = events
    .toReversed()
    .flatMap(
      ({ data }) => [data.fighter, data.challenger, data.opponent].find((one) => one?.id === id) ?? [],
    );
  return [
    h('p.hint', `Over the last ${counted(fights, 'fight')}.`),
    chart(
      'Rating',
      states.map(({ rating }) => rating),
    ),
    chart(
      'Wealth',
      states.map(({ wealth }) => wealth),
    ),
  ];
}
