// The navigation menu. A phone shows the first few items, and puts the rest under "More".

import { hasSpecies, hasWilds } from '../../state/catalog.js';
import { countAwaiting } from '../../state/roster.js';
import { isAdmin } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { redraw } from '../../ui/redraw.js';
import { router } from '../../ui/router.js';

/**
 * @typedef {object} Destination
 * @property {string} label
 * @property {string} path
 * @property {RegExp} [covers] The paths for which this item is highlighted, if there are several.
 * @property {() => number} [count]
 * @property {() => boolean} [shown] Whether to show the item. By default it is shown.
 */

/** @type {Destination[]} As many as fit on one line of a phone. */
const FIRST = [
  { label: 'Yard', path: '/' },
  { label: 'Wilds', path: '/wilds', shown: hasWilds },
  { label: 'Roster', path: '/roster', shown: () => !hasWilds() },
  { label: 'Rivals', path: '/fighters', covers: /^\/(fighters|creatures)$/ },
  { label: 'Inbox', path: '/inbox', count: countAwaiting },
];

/** @type {Destination[]} */
const MORE = [
  { label: 'Roster', path: '/roster', shown: hasWilds },
  { label: 'Teams', path: '/teams', covers: /^\/teams/, shown: hasSpecies },
  { label: 'Tournaments', path: '/tournaments', covers: /^\/tournaments/ },
  { label: 'Battles', path: '/battles' },
  { label: 'Leaderboards', path: '/leaderboards/rating', covers: /^\/leaderboards\// },
  { label: 'Admin', path: '/admin', covers: /^\/admin/, shown: isAdmin },
];

/** The value of `router.visits` when "More" was opened, so that any navigation closes it. */
let openedIn = -1;

/** @param {Destination} destination */
const isShown = ({ shown }) => shown?.() ?? true;

/** @param {Destination} destination */
const isCurrent = ({ path, covers }) => covers?.test(router.path) ?? path === router.path;

/** @param {Destination} destination */
function link(destination) {
  const count = destination.count?.() ?? 0;
  return h(
    'a',
    { href: `#${destination.path}`, 'aria-current': isCurrent(destination) && 'page' },
    destination.label,
    count > 0 && [' ', h('span.badge', count, h('span.unseen', ' waiting'))],
  );
}

export function menu() {
  const open = openedIn === router.visits;
  const onclick = () => {
    openedIn = open ? -1 : router.visits;
    redraw();
  };
  const more = MORE.filter(isShown);
  const toggle = { type: 'button', class: more.some(isCurrent) && 'current', 'aria-expanded': String(open) };
  return h(
    'nav',
    { 'aria-label': 'Main' },
    FIRST.filter(isShown).map(link),
    h('button.more', { ...toggle, onclick }, 'More'),
    h('div.further', more.map(link)),
  );
}
