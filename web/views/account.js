// Signing up and in, and a player's own affairs.

/** @import { Ref } from '../api/types.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Opener } from '../ui/router.js' */
import { write } from '../api/client.js';
import { devicesPanel } from '../parts/devices.js';
import { guestPanel, signInPanel, signUpPanel } from '../parts/joining.js';
import { heading, linkButton, panel, plainButton } from '../parts/layout.js';
import { recoveryLink } from '../parts/recovery-link.js';
import { isAdmin, session, signOut } from '../state/session.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { go } from '../ui/router.js';
import { redraw } from '../ui/screen.js';

/** @type {Opener} */
export function account() {
  const { player } = session;
  const panels = player ? ownPanels(player) : [signUpPanel(), signInPanel(), guestPanel];
  const top = player
    ? heading(player.name, 'You are signed in on this device.')
    : heading('Join the tournament');
  return {
    title: () => player?.name ?? 'Sign in',
    draw: () =>
      h(
        'div.narrow.stack',
        top,
        panels.map((draw) => draw()),
      ),
  };
}

/**
 * Follows signing up.
 * @type {Opener}
 */
export function welcome(visit) {
  if (!session.player || isAdmin()) return account(visit);
  return linkPage('Save your recovery link', linkButton('#/fighters/new', 'I have saved it', 'primary'));
}

/**
 * The only way to sign out, so that nobody does without being offered the way back.
 * @type {Opener}
 */
export function farewell(visit) {
  if (!session.player || isAdmin()) return account(visit);
  const leave = () => {
    signOut();
    go('/account');
  };
  return linkPage('Before you sign out', [
    linkButton('#/account', 'Stay signed in'),
    plainButton('I have saved it: sign out', leave),
    h('p.hint', 'Signing out makes this browser forget you. The link, and your other devices, keep working.'),
  ]);
}

/**
 * @param {string} title
 * @param {Child} onward
 */
function linkPage(title, onward) {
  return {
    title: () => title,
    draw: () =>
      h('div.narrow.stack', heading(title), h('div.panel', recoveryLink(), h('div.actions', onward))),
  };
}

/** @param {Ref} player */
function ownPanels(player) {
  if (isAdmin()) return [() => panel('Leaving', h('p', plainButton('Sign out', signOut)))];
  return [recoveryPanel(), devicesPanel(), () => leavingPanel(player)];
}

/** The link is hidden until asked for, since others may see the screen. */
function recoveryPanel() {
  let shown = false;
  const toggle = () => {
    shown = !shown;
    redraw();
  };
  return () =>
    panel(
      'Recovery link',
      h('p', plainButton(shown ? 'Hide my link' : 'Show my link', toggle)),
      shown && recoveryLink(),
    );
}

/** @param {Ref} player */
function leavingPanel(player) {
  const erase = actionButton({
    name: 'erase',
    label: 'Delete this player',
    tone: 'danger',
    confirm: `Delete ${player.name}, with every fighter and creature? This cannot be undone.`,
    deed: () => write('DELETE', '/players/me').then(signOut),
  });
  return panel('Leaving', h('div.actions', linkButton('#/sign-out', 'Sign out'), erase));
}
