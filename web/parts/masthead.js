// The top of every view: the way to the others, who is playing, and anything wrong.

import { urlOf } from '../api/address.js';
import { hasJoined, session } from '../state/session.js';
import { world } from '../state/world.js';
import { h } from '../ui/dom.js';
import { focusMain } from '../ui/router.js';
import { redraw } from '../ui/screen.js';
import { plainButton } from './layout.js';
import { menu } from './menu.js';

function rewoundWarning() {
  const dismiss = () => {
    world.rewound = false;
    redraw();
  };
  const words = 'This world was put back to an earlier state, so the latest doings may be undone. ';
  return h('p', words, plainButton('Dismiss', dismiss));
}

export function masthead() {
  const stranger = world.id && hasJoined() ? 'Guest' : 'Sign in';
  return h(
    'header',
    // A button, since a link to `#main` would be taken for an address.
    h('button.skip.button', { type: 'button', onclick: focusMain }, 'Skip to the content'),
    h(
      'div.masthead',
      h('a.brand', { href: '#/' }, h('img', { src: urlOf('/web/icon.svg'), alt: '' }), 'Tiltyard'),
      menu(),
      h('a.account', { href: '#/account' }, h('bdi', session.player?.name ?? stranger)),
    ),
    h('div.bunting'),
    h(
      'div.warnings',
      { role: 'status' },
      world.link === 'offline' && h('p', 'The page is offline, so this may be out of date. Trying again…'),
      world.rewound && rewoundWarning(),
      session.tokenRefused && h('p', 'Your token is no longer valid, so you have been signed out.'),
    ),
  );
}
