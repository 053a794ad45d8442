// The navigation menu. It shows as many places as fit on a line, and puts the rest under "More".

import { hasSpecies, hasWilds } from '../../state/catalog.js';
import { WORLDS_URL, isServerAdmin } from '../../state/home-world.js';
import { hasUnreadNews } from '../../state/news.js';
import { countAwaiting } from '../../state/roster.js';
import { isAdmin } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { redraw } from '../../ui/redraw.js';
import { router } from '../../ui/router.js';
import { itemsForSale } from '../../views/wilds/shop.js';

/**
 * @typedef {object} Destination
 * @property {string} label
 * @property {string} href
 * @property {RegExp} [covers] The paths for which this item is highlighted, if there are several.
 * @property {() => number} [count]
 * @property {() => boolean} [shown] Whether to show the item. By default it is shown.
 */

/** @type {Destination[]} The most used first. */
const DESTINATIONS = [
  { label: 'Yard', href: '#/' },
  { label: 'Wilds', href: '#/wilds', shown: hasWilds },
  { label: 'Roster', href: '#/roster', shown: () => !hasWilds() },
  { label: 'Rivals', href: '#/fighters', covers: /^\/(fighters|creatures)$/ },
  { label: 'Inbox', href: '#/inbox', count: countAwaiting },
  { label: 'Admin', href: '#/admin', covers: /^\/admin/, shown: isAdmin },
  { label: 'All worlds', href: WORLDS_URL, shown: isServerAdmin },
  { label: 'Teams', href: '#/teams', covers: /^\/teams/, shown: hasSpecies },
  { label: 'Tournaments', href: '#/tournaments', covers: /^\/tournaments/ },
  { label: 'How to play', href: '#/how-to-play' },
  { label: 'Roster', href: '#/roster', shown: hasWilds },
  { label: 'Shop', href: '#/shop', shown: () => itemsForSale().length > 0 },
  { label: 'Collection', href: '#/collection', shown: hasSpecies },
  { label: 'Leaderboards', href: '#/leaderboards/rating', covers: /^\/leaderboards\// },
  { label: 'Battles', href: '#/battles' },
];

const phone = matchMedia('(width < 50rem)');
phone.addEventListener('change', redraw);

/** How many items fit on a line, counting "More". */
const slots = () => (phone.matches ? 5 : 8);

/** The value of `router.visits` when "More" was opened, so that any navigation closes it. */
let openedIn = -1;

/** @param {boolean} open */
function setOpen(open) {
  openedIn = open ? router.visits : -1;
  redraw();
}

/** @param {Destination} destination */
const isCurrent = ({ href, covers }) => covers?.test(router.path) ?? href === `#${router.path}`;

/** @param {Destination} destination */
function link(destination) {
  const { label, href } = destination;
  const count = destination.count?.() ?? 0;
  return h(
    'a',
    { key: href, href, 'aria-current': isCurrent(destination) && 'page' },
    label,
    count > 0 && [' ', h('span.badge', count, h('span.unseen', ' waiting'))],
    href === '#/inbox' && hasUnreadNews() && h('span.unread', h('span.unseen', ' news')),
  );
}

/** @param {Destination[]} destinations */
function more(destinations) {
  const open = openedIn === router.visits;
  const toggle = {
    type: 'button',
    class: destinations.some(isCurrent) && 'current',
    'aria-expanded': String(open),
    onclick: () => setOpen(!open),
  };
  return [h('button.more', toggle, 'More'), open && h('div.further', destinations.map(link))];
}

export function menu() {
  const first = DESTINATIONS.filter(({ shown }) => shown?.() ?? true);
  const rest = first.length > slots() ? first.splice(slots() - 1) : [];
  return h('nav', { 'aria-label': 'Main' }, first.map(link), rest.length > 0 && more(rest));
}
