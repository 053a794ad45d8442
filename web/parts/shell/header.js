// The header: the world's name, the menu, the player's name, and warnings.

/** @import { Player } from '../../api/types.js' */
import { urlOf } from '../../api/address.js';
import { secondsUntil } from '../../api/clock.js';
import { CLOCK_SECONDS } from '../../game/team-battle.js';
import { catalog } from '../../state/catalog.js';
import { WORLDS_URL, isServerAdmin } from '../../state/home-world.js';
import { awaitsMe, roster } from '../../state/roster.js';
import { hasJoined, isAdmin, isLockedOut, session } from '../../state/session.js';
import { WORLD_NAME, isClosed, world } from '../../state/world.js';
import { h } from '../../ui/dom.js';
import { redraw } from '../../ui/redraw.js';
import { focusMain, router } from '../../ui/router.js';
import { plainButton } from '../common/layout.js';
import { menu } from './menu.js';

function rewoundWarning() {
  const dismiss = () => {
    world.rewound = false;
    redraw();
  };
  const words = 'This world was put back to an earlier state, so the latest doings may be undone. ';
  return h('p', words, plainButton('Dismiss', dismiss));
}

function closedWarning() {
  return isAdmin()
    ? h(
        'p',
        'This world is frozen: only you can change anything. ',
        h('a', { href: '#/admin/rules' }, 'Thaw it'),
      )
    : h('p', 'This world is frozen for now. You can look around, but only its admin can change anything.');
}

/** @param {Player} player */
function suspendedWarning({ suspension_reason: reason }) {
  return h(
    'p',
    'You are suspended. You can look around, but not play, until the admin lifts it.',
    reason && [' The reason: ', h('bdi', reason)],
  );
}

/** The player's battles whose clock is running. */
const timedBattles = () =>
  roster().battles.filter(
    ({ status, expires_at }) =>
      status === 'active' && expires_at && secondsUntil(expires_at) <= CLOCK_SECONDS,
  );

/** Those of live tournaments. A ladder's have no clock. */
const liveBattles = () => timedBattles().filter(({ tournament_id }) => tournament_id);

/** @param {{id: string}} battle */
const isOnScreen = ({ id }) => router.path === `/battles/${id}`;

/** A battle can begin while its player is in another view, and be lost on time. */
function clockWarning() {
  const waiting = timedBattles().filter(awaitsMe);
  if (waiting.length === 0 || waiting.some(isOnScreen)) return null;
  return h(
    'p',
    'A battle is waiting for you, and its clock is running. ',
    h('a', { href: `#/battles/${waiting[0].id}` }, 'Play it'),
  );
}

export function header() {
  const { title } = catalog.theme;
  const stranger = hasJoined() ? 'Guest' : 'Sign in';
  return h(
    'header',
    // A button, because the router would treat a link to `#main` as a route.
    h('button.skip.button', { type: 'button', onclick: focusMain }, 'Skip to the content'),
    h(
      'div.masthead',
      h(
        'a.brand',
        { href: '#/' },
        title === 'Tiltyard' && h('img', { src: urlOf('/web/icon.svg'), alt: '' }),
        h('span', h('bdi', title), WORLD_NAME && [' ', h('small', WORLD_NAME)]),
      ),
      !isLockedOut() && menu(),
      isLockedOut() && isServerAdmin() && !world.deleted && h('a', { href: WORLDS_URL }, 'All worlds'),
      !world.deleted && h('a.account', { href: '#/account' }, h('bdi', session.player?.name ?? stranger)),
    ),
    h('div.bunting'),
    h(
      'div.warnings',
      { role: 'status' },
      world.link === 'offline' && h('p', 'The page is offline, so this may be out of date. Trying again…'),
      clockWarning(),
      world.rewound && rewoundWarning(),
      // A live battle goes on in a frozen world.
      isClosed() && !isLockedOut() && !liveBattles().some(isOnScreen) && closedWarning(),
      !world.deleted && session.player?.suspended && suspendedWarning(session.player),
      session.tokenRefused && h('p', 'Your token is no longer valid, so you have been signed out.'),
    ),
  );
}
