// Finding someone to fight: by name, or else from those closest on the leaderboard.

/** @import { Combatant, Standing } from '../api/types.js' */
/** @import { Sort } from '../parts/contest.js' */
/** @import { View, Visit } from '../ui/router.js' */
import { gather, readIfThere } from '../api/client.js';
import { card } from '../parts/card.js';
import { champion, championPicker, contestButtons } from '../parts/contest.js';
import { castButton } from '../parts/entry.js';
import { empty, heading, loaded, tabs } from '../parts/layout.js';
import { Live, about } from '../state/live.js';
import { liveRoster } from '../state/roster.js';
import { h } from '../ui/dom.js';
import { keepInAddress } from '../ui/router.js';

const SHOWN = 12;
/** Each suggestion is a request of its own. */
const PAUSE_MS = 500;

const SORTS = {
  fighters: {
    filter: 'name_prefix',
    board: 'rating',
    label: 'Search by name',
    lead: 'A challenge is one fight, for wealth and rating. A battle is played turn by turn, for glory.',
  },
  creatures: {
    filter: 'species',
    board: 'creatures',
    label: 'Search by whole species name',
    lead: 'A battle is played turn by turn, and its victor gains experience.',
  },
};

/**
 * @param {Sort} sort
 * @param {string} name
 * @returns {Promise<Combatant[]>}
 */
async function search(sort, name) {
  return (await gather(`/${sort}`, { [SORTS[sort].filter]: name }, SHOWN)).items;
}

/**
 * @param {Sort} sort
 * @param {Set<string>} ids Those suggested so far, who keep their places: a card that moved with each
 *   change of rank could take a click meant for another.
 * @returns {Promise<Combatant[]>}
 */
async function suggest(sort, ids) {
  if (ids.size <= SHOWN) {
    if (!liveRoster.value) await liveRoster.refresh();
    /** @type {{items: Standing[]}} */
    const { items } = await gather(
      `/leaderboards/${SORTS[sort].board}`,
      { around: champion(sort)?.id },
      SHOWN + 1,
    );
    for (const { id } of items) if (ids.size <= SHOWN) ids.add(id);
  }
  /** @param {string} id */
  const readOrDrop = async (id) => {
    const one = await readIfThere(`/${sort}/${id}`);
    if (!one) ids.delete(id);
    return one ?? [];
  };
  return (await Promise.all([...ids].map(readOrDrop))).flat();
}

/**
 * @param {Sort} sort
 * @param {Visit} visit
 * @returns {View}
 */
export function rivals(sort, { query, leaving }) {
  let name = query.get('name') ?? '';
  /** @type {Set<string>} */
  let suggested = new Set();
  const results = new Live(
    leaving,
    () => (name.trim() ? search(sort, name.trim()) : suggest(sort, suggested)),
    (event, shown) =>
      about(...shown.map(({ id }) => id))(event) || (shown.length < SHOWN && event.type.endsWith('.created')),
    PAUSE_MS,
  );

  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    name = target.value;
    keepInAddress({ name });
    results.refreshSoon();
  };

  const suggestAfresh = () => {
    suggested = new Set();
    results.refresh();
  };

  /** @param {Combatant[]} shown */
  const list = (shown) => {
    const mine = champion(sort);
    const cards = shown
      .filter(({ id }) => id !== mine?.id)
      .map((one) => card(one, mine && contestButtons(mine, one)));
    if (cards.length > 0) return h('ul.cards', cards);
    return name.trim()
      ? empty('Nobody goes by that name.')
      : [empty('There is nobody else here yet.'), sort === 'fighters' && castButton()];
  };

  return {
    title: () => 'Find a rival',
    draw: () => [
      heading('Find a rival', SORTS[sort].lead),
      tabs(
        'Sort of rival',
        [
          ['#/fighters', 'Fighters'],
          ['#/creatures', 'Creatures'],
        ],
        `#/${sort}`,
      ),
      h(
        'div.panel',
        championPicker(sort, undefined, suggestAfresh),
        h(
          'div.field',
          h('label', { for: 'search' }, SORTS[sort].label),
          h('input', { id: 'search', type: 'search', autocomplete: 'off', value: name, oninput }),
        ),
      ),
      h('h2', name.trim() ? 'By that name' : 'Close on the leaderboard'),
      loaded(results, list),
    ],
  };
}
