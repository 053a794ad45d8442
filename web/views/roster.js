// All that one player has: the player's own, or another's.

/** @import { Ref } from '../api/types.js' */
/** @import { Holdings } from '../state/roster.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Opener } from '../ui/router.js' */
import { read } from '../api/client.js';
import { card } from '../parts/card.js';
import { empty, found, heading, linkButton, loaded, nameLink, panel } from '../parts/layout.js';
import { findRivalButton } from '../parts/profile.js';
import { Live, about } from '../state/live.js';
import { MOST_LISTED, liveRoster, readHoldings } from '../state/roster.js';
import { session } from '../state/session.js';
import { world } from '../state/world.js';
import { h } from '../ui/dom.js';

/** @type {Opener} */
export function myRoster() {
  const lead = () => !session.player && 'A guest’s roster is remembered by this browser alone.';
  return {
    title: () => 'Your roster',
    draw: () => [heading('Your roster', lead()), loaded(liveRoster, (holdings) => shelves(holdings, true))],
  };
}

/** @type {Opener} */
export function playerRoster({ id, leaving }) {
  const load = async () => {
    /** @type {Ref} */
    const player = await read(`/players/${id}`);
    return { player, holdings: await readHoldings(player.id) };
  };
  const live = new Live(leaving, load, about(id));
  return {
    title: () => live.value?.player.name ?? 'Player',
    draw: () => found(live, ({ player, holdings }) => [heading(player.name), shelves(holdings, false)]),
  };
}

/**
 * @param {Holdings} holdings
 * @param {boolean} own
 */
function shelves({ fighters, people, creatures, partial }, own) {
  const { fighters_per_player, creatures_per_player } = world.rules.entry;
  /** @type {(title: string, cards: Child[], limit: number, link: Child) => Child} */
  const shelf = (title, cards, limit, link) =>
    panel(
      title,
      own && h('div.aside', link),
      own && session.player && limit > 0 && h('p.hint', `These rules allow each player ${limit}.`),
      cards.length > 0 ? h('ul.cards', cards) : empty('None yet.'),
    );
  const civilians = people.map(({ id, name, age }) =>
    h('li', nameLink(`/people/${id}`, name), `, aged ${age}`),
  );
  return [
    partial && h('p.notice', `Only the first ${MOST_LISTED} of each are shown.`),
    shelf(
      'Fighters',
      fighters.map((one) => card(one, own && findRivalButton(one))),
      fighters_per_player,
      linkButton('#/fighters/new', 'Create a fighter'),
    ),
    shelf(
      'Creatures',
      creatures.map((one) => card(one, own && findRivalButton(one))),
      creatures_per_player,
      linkButton('#/creatures/new', 'Create a creature'),
    ),
    (own || people.length > 0) &&
      panel(
        'Townsfolk',
        own && h('div.aside', linkButton('#/people/new', 'Create a person')),
        people.length > 0 ? h('ul', civilians) : h('p.hint', 'People who have not enlisted as fighters.'),
      ),
  ];
}
