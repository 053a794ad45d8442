// A player's fighters, creatures and people.

/** @import { Player, Ref } from '../api/types.js' */
/** @import { Pager } from '../state/live-list.js' */
/** @import { Holdings } from '../state/roster.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { read } from '../api/client.js';
import { withNouns } from '../game/nouns.js';
import { exploreButton } from '../parts/combat/explore-button.js';
import { card } from '../parts/combatants/card.js';
import { findRivalButton } from '../parts/combatants/profile.js';
import { newCreatureButton } from '../parts/combatants/species.js';
import {
  empty,
  loadedOrNotFound,
  heading,
  linkButton,
  loaded,
  moreButton,
  nameLink,
  panel,
} from '../parts/common/layout.js';
import { trophiesPanel } from '../parts/tournaments/trophies.js';
import { hasSpecies } from '../state/catalog.js';
import { LiveList } from '../state/live-list.js';
import { about } from '../state/live.js';
import { ROSTER_PAGE_SIZE, liveRoster, readHoldings } from '../state/roster.js';
import { isAdmin, session } from '../state/session.js';
import { world } from '../state/world.js';
import { h } from '../ui/dom.js';

/** @type {ViewFactory} */
export function myRoster({ signal }) {
  const trophies = session.player && trophiesPanel(signal, 'player', session.player.id);
  const lead = () =>
    !session.player && 'Anybody may play or retire what a guest makes, and only this browser lists it.';
  return {
    title: () => 'Your roster',
    draw: () => [
      heading('Your roster', lead()),
      trophies?.(),
      loaded(liveRoster, (holdings) => [
        session.player
          ? [rosterPanels(only(holdings, true), true), guestCreationsPanel(only(holdings, false))]
          : rosterPanels(holdings, true),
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
function guestCreationsPanel({ fighters, creatures, people }) {
  const cards = [...fighters, ...creatures].map((one) => card(one, findRivalButton(one)));
  if (cards.length + people.length === 0) return null;
  return panel(
    'Made as a guest',
    h(
      'p.hint',
      'These are not your account’s. Anybody may play or retire them, and only this browser lists them.',
    ),
    cards.length > 0 && h('ul.cards', cards),
    people.length > 0 && peopleList(people),
  );
}

/** @param {Holdings['people']} people */
function peopleList(people) {
  return h(
    'ul',
    people.map(({ id, name, age }) => h('li.telling', nameLink(`/people/${id}`, name), `, aged ${age}`)),
  );
}

/** @type {ViewFactory} */
export function playerRoster({ id, signal }) {
  /** @param {Pager} pager */
  const load = async (pager) => {
    /** @type {Player} */
    const player = await read(`/players/${id}`);
    return { player, holdings: await readHoldings(player.id, pager) };
  };
  const live = new LiveList(signal, ROSTER_PAGE_SIZE, load, about(id));
  const trophies = trophiesPanel(signal, 'player', id);
  return {
    title: () => live.value?.player.name ?? 'Player',
    draw: () =>
      loadedOrNotFound(live, ({ player, holdings }) => [
        heading(player.name, player.suspended && 'Suspended'),
        isAdmin() &&
          player.id !== session.player?.id &&
          h('p', linkButton(`#/admin/players/${player.id}`, 'Manage this player')),
        trophies(),
        rosterPanels(holdings, false),
        moreButton(live, holdings.partial),
      ]),
  };
}

/**
 * @param {Holdings} holdings
 * @param {boolean} own
 */
function rosterPanels({ fighters, people, creatures }, own) {
  const { fighters_per_player, creatures_per_player } = world.rules.entry;
  /** @type {(title: string, cards: Child[], limit: number, link: Child) => Child} */
  const section = (title, cards, limit, link) =>
    panel(
      title,
      own && h('div.aside', link),
      own && session.player && limit > 0 && h('p.hint', `These rules allow each player ${limit}.`),
      cards.length > 0 ? h('ul.cards', cards) : empty('None yet.'),
    );
  const sections = [
    section(
      withNouns('{Fighters}'),
      fighters.map((one) => card(one, own && findRivalButton(one))),
      fighters_per_player,
      linkButton('#/fighters/new', withNouns('Create a {fighter}')),
    ),
    section(
      withNouns('{Creatures}'),
      creatures.map((one) => card(one, own && [exploreButton(one), findRivalButton(one)])),
      creatures_per_player,
      newCreatureButton(),
    ),
  ];
  // A game with species is about its creatures.
  return [
    hasSpecies() ? sections.toReversed() : sections,
    ((own && !hasSpecies()) || people.length > 0) &&
      panel(
        'Townsfolk',
        own && h('div.aside', linkButton('#/people/new', 'Create a person')),
        people.length > 0
          ? peopleList(people)
          : h('p.hint', withNouns('People who have not enlisted as {fighters}.')),
      ),
  ];
}
