// The top of every view: the way to the others, who is playing, and anything wrong.

import { countAwaiting } from '../state/roster.js';
import { hasJoined, session } from '../state/session.js';
import { world } from '../state/world.js';
import { h } from '../ui/dom.js';
import { focusMain, router } from '../ui/router.js';

/**
 * @param {string} label
 * @param {string[]} paths The first is where it leads.
 * @param {number} [count]
 */
function destination(label, paths, count = 0) {
  return h(
    'a',
    { href: `#${paths[0]}`, 'aria-current': paths.includes(router.path) && 'page' },
    label,
    count > 0 && [' ', h('span.badge', count, h('span.unseen', ' waiting'))],
  );
}

export function masthead() {
  const stranger = world.id && hasJoined() ? 'Guest' : 'Sign in';
  return h(
    'header',
    // A button, since a link to `#main` would be taken for an address.
    h('button.skip.button', { type: 'button', onclick: focusMain }, 'Skip to the content'),
    h(
      'div.masthead',
      h('a.brand', { href: '#/' }, h('img', { src: '/web/icon.svg', alt: '' }), 'Tiltyard'),
      h(
        'nav',
        { 'aria-label': 'Main' },
        destination('Yard', ['/']),
        destination('Roster', ['/roster']),
        destination('Rivals', ['/fighters', '/creatures']),
        destination('Battles', ['/battles']),
        destination('Inbox', ['/inbox'], countAwaiting()),
      ),
      h('a.account', { href: '#/account' }, h('bdi', session.player?.name ?? stranger)),
    ),
    h('div.bunting'),
    h(
      'div.warnings',
      { role: 'status' },
      world.link === 'offline' && h('p', 'The page is offline, so this may be out of date. Trying again…'),
      session.tokenRefused && h('p', 'Your token is no longer valid, so you have been signed out.'),
    ),
  );
}
