// Finding someone to fight: by name, or else from those whom the server suggests.

/** @import { Combatant, Page, Prospect } from '../api/types.js' */
/** @import { Sort } from '../state/choices.js' */
/** @import { Reach } from '../state/listing.js' */
/** @import { Prospects } from '../state/prospects.js' */
/** @import { View, Visit } from '../ui/router.js' */
import { HOME } from '../api/address.js';
import { read } from '../api/client.js';
import { isWild } from '../game/words.js';
import { allowanceStrip } from '../parts/allowance.js';
import { card } from '../parts/card.js';
import { castOffer } from '../parts/cast-offer.js';
import { championPicker, contestButtons } from '../parts/contest.js';
import { exploreButton } from '../parts/exploring.js';
import { empty, heading, linkButton, loaded, moreButton, panel, tabs } from '../parts/layout.js';
import { champion } from '../state/choices.js';
import { Listing } from '../state/listing.js';
import { about } from '../state/live.js';
import { keepProspects, readProspects } from '../state/prospects.js';
import { isMine, liveRoster } from '../state/roster.js';
import { session } from '../state/session.js';
import { copyable } from '../ui/copy.js';
import { h } from '../ui/dom.js';
import { keepInAddress } from '../ui/router.js';

const SHOWN = 12;
const MOST_SUGGESTED = 50;
const PAUSE_MS = 500;

const SORTS = {
  fighters: {
    label: 'Search by name',
    lead: 'A challenge is one fight, for wealth and rating. A battle is played turn by turn, for glory.',
  },
  creatures: {
    label: 'Search by nickname or species',
    lead: 'A battle is played turn by turn, and its victor gains experience.',
  },
};

/** @typedef {{items: Combatant[], more: boolean, prospects: Prospects}} Found */

/**
 * Those whom the server suggests, and where they are few, whoever else there is.
 * @param {Sort} sort
 * @param {string | undefined} mine
 * @param {Set<string>} ids Those suggested so far, who keep their places: a card that moved with each
 *   change of rating could take a click meant for another.
 * @param {Reach} reach
 * @returns {Promise<Found>}
 */
async function suggest(sort, mine, ids, { length, take }) {
  /** @type {[Page<Combatant>, Page<Prospect> | undefined]} */
  const [anyone, near] = await Promise.all([
    take(`/${sort}`),
    mine && ids.size < length
      ? read(`/${sort}/${mine}/opponents`, { limit: Math.min(length, MOST_SUGGESTED) })
      : undefined,
  ]);
  const more = Boolean(anyone.next);
  if (!mine) return { items: anyone.items, more, prospects: await readProspects(sort, mine, []) };

  for (const one of [...(near?.items ?? []).map(({ opponent }) => opponent), ...anyone.items]) {
    if (ids.size < length && one.id !== mine && !isWild(one)) ids.add(one.id);
  }
  const prospects = await readProspects(sort, mine, [...ids]);
  const present = new Map(prospects.battles.map(({ opponent }) => [opponent.id, opponent]));
  for (const id of ids) if (!present.has(id)) ids.delete(id);
  return { items: [...ids].flatMap((id) => present.get(id) ?? []), more, prospects };
}

/**
 * @param {Sort} sort
 * @param {string | undefined} mine
 * @param {string} name
 * @param {Reach} reach
 * @returns {Promise<Found>}
 */
async function search(sort, mine, name, { take }) {
  /** @type {Page<Combatant>} */
  const { items, next } = await take(`/${sort}`, { name_prefix: name });
  const others = items.map(({ id }) => id).filter((id) => id !== mine);
  return { items, more: Boolean(next), prospects: await readProspects(sort, mine, others) };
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

/** @param {Combatant | undefined} mine */
function wilds(mine) {
  const button = exploreButton(mine);
  return (
    button &&
    panel('The wild', h('p', 'There is always a wild creature of about your strength to battle.'), button)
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
  const sent = () => champion(sort)?.id;
  /** @param {Reach} reach */
  const load = async (reach) => {
    if (!liveRoster.value) await liveRoster.refresh();
    return name.trim() ? search(sort, sent(), name.trim(), reach) : suggest(sort, sent(), suggested, reach);
  };
  const results = new Listing(
    leaving,
    SHOWN,
    load,
    (event, { items, more }) =>
      about(session.player?.id, sent(), ...items.map(({ id }) => id))(event) ||
      (!more && event.type.endsWith('.created')),
    PAUSE_MS,
  );
  keepProspects(leaving, results, sent);
  const allowance = allowanceStrip(leaving);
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

  /** @param {Found} found */
  const list = ({ items, more, prospects }) => {
    const mine = champion(sort);
    const others = items.filter((one) => one.id !== mine?.id && !isWild(one));
    // The player's own go last, since some rules keep them from meeting.
    const cards = others
      .toSorted((one, other) => Number(isMine(one)) - Number(isMine(other)))
      .map((one) => card(one, mine && contestButtons(mine, one, prospects)));
    const searching = Boolean(name.trim());
    return [
      !more && searching && others.length === 0 && empty('Nobody goes by that name.'),
      !more && !searching && others.every(isMine) && nobodyElse(sort),
      !searching && castButton(),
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
      allowance(),
      wilds(champion(sort)),
      h('h2', name.trim() ? 'By that name' : 'Suggested for you'),
      loaded(results, list),
    ],
  };
}
