// A fighter's rating and wealth over time.

/** @import { WorldEvent } from '../../api/types.js' */
import { gather } from '../../api/client.js';
import { withNouns } from '../../game/nouns.js';
import { h } from '../../ui/dom.js';
import { pluralize } from '../../ui/format.js';
import { chart } from '../common/chart.js';
import { empty } from '../common/layout.js';

const CHARTED = 30;
const CREATION_EVENTS = ['fighter.created', 'fighter.enlisted'];
/** The events other than fights that change wealth. */
const OTHER_WEALTH_EVENTS = ['fighter.returned', 'fighter.granted'];

/** @param {string} id */
export function readChartEvents(id) {
  const type = ['fight.finished', ...CREATION_EVENTS, ...OTHER_WEALTH_EVENTS].join();
  return gather('/events', { subject: id, type, order: 'newest' }, CHARTED);
}

/**
 * @param {string} id
 * @param {WorldEvent[]} events Newest first. Each holds the fighter's state after the event.
 */
export function fighterCharts(id, events) {
  /** @param {WorldEvent[]} some */
  const states = (some) =>
    some
      .toReversed()
      .flatMap(
        ({ data }) => [data.fighter, data.challenger, data.opponent].find((one) => one?.id === id) ?? [],
      );
  const fights = events.filter(({ data }) => data.fight).length;
  const wealth = states(events).map((state) => state.wealth);
  if (fights === 0)
    return wealth.length > 1 ? chart(withNouns('{Wealth}'), wealth) : empty('No fights to chart yet.');
  const ratings = states(events.filter(({ type }) => !OTHER_WEALTH_EVENTS.includes(type))).map(
    ({ rating }) => rating,
  );
  return [
    h('p.hint', `Over the last ${pluralize(fights, 'fight')}.`),
    chart('Rating', ratings, 'rating'),
    chart(withNouns('{Wealth}'), wealth),
  ];
}
