// All that one player has: the player's own, or another's.

/** @import { Player, Ref } from '../api/types.js' */
/** @import { Reach } from '../state/listing.js' */
/** @import { Holdings } from '../state/roster.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Opener } from '../ui/router.js' */
import { read } from '../api/client.js';
import { card } from '../parts/card.js';
import { exploreButton } from '../parts/exploring.js';
import { empty, found, heading, linkButton, loaded, moreButton, nameLink, panel } from '../parts/layout.js';
import { findRivalButton } from '../parts/profile.js';
import { trophyCase } from '../parts/tournaments/trophies.js';
import { Listing } from '../state/listing.js';
import { about } from '../state/live.js';
import { LISTED, liveRoster, readHoldings } from '../state/roster.js';
import { isAdmin, session } from '../state/session.js';
import { world } from '../state/world.js';
import { h } from '../ui/dom.js';

/** @type {Opener} */
export function myRoster({ leaving }) {
  const trophies = session.player && trophyCase(leaving, 'player', session.player.id);
  const lead = () =>
    !session.player && 'Anybody may play or retire what a guest makes, and only this browser lists it.';
  return {
    title: () => 'Your roster',
    draw: () => [
      heading('Your roster', lead()),
      trophies?.(),
      loaded(liveRoster, (holdings) => [
        session.player
          ? [shelves(only(holdings, true), true), guestShelf(only(holdings, false))]
          : shelves(holdings, true),
        moreButton(liveRoster, holdings.partial),
      ]),
    ],
  };
}

/**
 * @param {Holdings} holdings
 * @param {boolean} owned
 * @returns {Holdings}
 */
function only({ fighters, creatures, people, partial }, owned) {
  /** @param {{owner: Ref | null}} thing */
  const fits = ({ owner }) => Boolean(owner) === owned;
  return {
    fighters: fighters.filter(fits),
    creatures: creatures.filter(fits),
    people: people.filter(fits),
    partial,
  };
}

/** @param {Holdings} holdings */
function guestShelf({ fighters, creatures, people }) {
  const cards = [...fighters, ...creatures].map((one) => card(one, findRivalButton(one)));
  if (cards.length + people.length === 0) return null;
  return panel(
    'Made as a guest',
    h(
      'p.hint',
      'These are not your account’s. Anybody may play or retire them, and only this browser lists them.',
    ),
    cards.length > 0 && h('ul.cards', cards),
    people.length > 0 && townsfolk(people),
  );
}

/** @param {Holdings['people']} people */
function townsfolk(people) {
  return h(
    'ul',
    people.map(({ id, name, age }) => h('li.telling', nameLink(`/people/${id}`, name), `, aged ${age}`)),
  );
}

/** @type {Opener} */
export function playerRoster({ id, leaving }) {
  /** @param {Reach} reach */
  const load = async (reach) => {
    /** @type {Player} */
    const player = await read(`/players/${id}`);
    return { player, holdings: await readHoldings(player.id, reach) };
  };
  const live = new Listing(leaving, LISTED, load, about(id));
  const trophies = trophyCase(leaving, 'player', id);
  return {
    title: () => live.value?.player.name ?? 'Player',
    draw: () =>
      found(live, ({ player, holdings }) => [
        heading(player.name, player.suspended && 'Suspended'),
        isAdmin() &&
          player.id !== session.player?.id &&
          h('p', linkButton(`#/admin/players/${player.id}`, 'Manage this player')),
        trophies(),
        shelves(holdings, false),
        moreButton(live, holdings.partial),
      ]),
  };
}

/**
 * @param {Holdings} holdings
 * @param {boolean} own
 */
function shelves({ fighters, people, creatures }, own) {
  const { fighters_per_player, creatures_per_player } = world.rules.entry;
  /** @type {(title: string, cards: Child[], limit: number, link: Child) => Child} */
  const shelf = (title, cards, limit, link) =>
    panel(
      title,
      own && h('div.aside', link),
      own && session.player && limit > 0 && h('p.hint', `These rules allow each player ${limit}.`),
      cards.length > 0 ? h('ul.cards', cards) : empty('None yet.'),
    );
  return [
    shelf(
      'Fighters',
      fighters.map((one) => card(one, own && findRivalButton(one))),
      fighters_per_player,
      linkButton('#/fighters/new', 'Create a fighter'),
    ),
    shelf(
      'Creatures',
      creatures.map((one) => card(one, own && [exploreButton(one), findRivalButton(one)])),
      creatures_per_player,
      linkButton('#/creatures/new', 'Create a creature'),
    ),
    (own || people.length > 0) &&
      panel(
        'Townsfolk',
        own && h('div.aside', linkButton('#/people/new', 'Create a person')),
        people.length > 0 ? townsfolk(people) : h('p.hint', 'People who have not enlisted as fighters.'),
      ),
  ];
}
