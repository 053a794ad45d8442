// Finding someone to fight: by name, or else from those closest on the leaderboard.

/** @import { Combatant, Page, Standing } from '../api/types.js' */
/** @import { Sort } from '../state/choices.js' */
/** @import { Reach } from '../state/listing.js' */
/** @import { View, Visit } from '../ui/router.js' */
import { HOME } from '../api/address.js';
import { read, readIfThere } from '../api/client.js';
import { castHasCreatures } from '../game/cast.js';
import { card } from '../parts/card.js';
import { castOffer } from '../parts/cast-offer.js';
import { championPicker, contestButtons } from '../parts/contest.js';
import { empty, heading, linkButton, loaded, moreButton, tabs } from '../parts/layout.js';
import { champion } from '../state/choices.js';
import { Listing } from '../state/listing.js';
import { about } from '../state/live.js';
import { isMine, liveRoster } from '../state/roster.js';
import { copyable } from '../ui/copy.js';
import { h } from '../ui/dom.js';
import { keepInAddress } from '../ui/router.js';

const SHOWN = 12;
/** Each suggestion is a request of its own. */
const PAUSE_MS = 500;

const SORTS = {
  fighters: {
    board: 'rating',
    label: 'Search by name',
    lead: 'A challenge is one fight, for wealth and rating. A battle is played turn by turn, for glory.',
  },
  creatures: {
    board: 'creatures',
    label: 'Search by nickname or species',
    lead: 'A battle is played turn by turn, and its victor gains experience.',
  },
};

/**
 * @param {Sort} sort
 * @param {Set<string>} ids Those suggested so far, who keep their places: a card that moved with each
 *   change of rank could take a click meant for another.
 * @param {Reach} reach
 * @returns {Promise<{items: Combatant[], more: boolean}>}
 */
async function suggest(sort, ids, { length, take }) {
  if (!liveRoster.value) await liveRoster.refresh();
  /** @type {Page<Standing>} */
  const near = await take(`/leaderboards/${SORTS[sort].board}`, { around: champion(sort)?.id });
  for (const { id } of near.items) if (ids.size < length) ids.add(id);
  const more = (await read('/')).counts[sort] > ids.size;
  /** @param {string} id */
  const readOrDrop = async (id) => {
    const one = await readIfThere(`/${sort}/${id}`);
    if (!one) ids.delete(id);
    return one ?? [];
  };
  return { items: (await Promise.all([...ids].map(readOrDrop))).flat(), more };
}

/** @param {Sort} sort */
function nobodyElse(sort) {
  return h(
    'div.panel',
    h(
      'p',
      `No other player has a ${sort === 'fighters' ? 'fighter' : 'creature'} yet. Send a friend this address:`,
    ),
    copyable(HOME.href),
    sort === 'creatures' && h('p', linkButton('#/fighters', 'Look for a fighter instead')),
  );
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
  /** @param {Reach} reach */
  const load = async (reach) => {
    if (!name.trim()) return suggest(sort, suggested, reach);
    /** @type {Page<Combatant>} */
    const { items, next } = await reach.take(`/${sort}`, { name_prefix: name.trim() });
    return { items, more: Boolean(next) };
  };
  const results = new Listing(
    leaving,
    SHOWN,
    load,
    (event, { items, more }) =>
      about(...items.map(({ id }) => id))(event) || (!more && event.type.endsWith('.created')),
    PAUSE_MS,
  );
  const castButton = castOffer(leaving);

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

  /** @param {{items: Combatant[], more: boolean}} found */
  const list = ({ items, more }) => {
    const mine = champion(sort);
    const others = items.filter(({ id }) => id !== mine?.id);
    // The player's own go last, since some rules keep them from meeting.
    const cards = others
      .toSorted((one, other) => Number(isMine(one)) - Number(isMine(other)))
      .map((one) => card(one, mine && contestButtons(mine, one)));
    const searching = Boolean(name.trim());
    return [
      !more && searching && others.length === 0 && empty('Nobody goes by that name.'),
      !more && !searching && others.every(isMine) && nobodyElse(sort),
      !searching && (sort === 'fighters' || castHasCreatures()) && castButton(),
      cards.length > 0 && h('ul.cards', cards),
      moreButton(results, more),
    ];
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
