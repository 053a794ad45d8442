// Signing up, in and out.

/** @import { Ref } from '../api/types.js' */
/** @import { Opener } from '../ui/router.js' */
import { write } from '../api/client.js';
import { heading, panel } from '../parts/layout.js';
import { guestsWelcome, isAdmin, playAsGuest, session, signIn, signOut, signUp } from '../state/session.js';
import { world } from '../state/world.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { Form } from '../ui/form.js';
import { go } from '../ui/router.js';

/** @type {Opener} */
export function account() {
  const joining = new Form('sign-up', { '/name': '' }, { duplicate_player: '/name' });
  const returning = new Form('sign-in', { '/token': '' }, { unauthorized: '/token' });
  const issued = { token: '' };
  return {
    title: () => session.player?.name ?? 'Sign in',
    draw: () =>
      h(
        'div.narrow.stack',
        session.player
          ? signedIn(session.player, issued)
          : [heading('Join the tournament'), signUpPanel(joining), signInPanel(returning), guestPanel()],
      ),
  };
}

/** @param {Form} form */
function signUpPanel(form) {
  if (world.rules.entry.access === 'invite') {
    return panel('By invitation', h('p', 'Ask whoever runs this world for a token.'));
  }
  const deed = () => signUp(form.text('/name')).then(() => go('/fighters/new'));
  const hint = 'No password and no email: this browser keeps your token.';
  return panel(
    'New here',
    form.draw({ label: 'Sign up', deed }, form.field('/name', 'Player name', { hint })),
  );
}

/** @param {Form} form */
function signInPanel(form) {
  const deed = () => signIn(form.text('/token').trim()).then(() => go('/roster'));
  const hint = 'Get one on a device where you are signed in, under your name.';
  return panel(
    'Playing already',
    form.draw({ label: 'Sign in', deed }, form.field('/token', 'Token', { type: 'password', hint })),
  );
}

function guestPanel() {
  if (!guestsWelcome()) return null;
  return panel(
    'Just looking',
    h('p', 'What a guest makes has no owner, so anybody may act for it.'),
    h('p', h('a.button', { href: '#/fighters/new', onclick: playAsGuest }, 'Play as a guest')),
  );
}

/**
 * @param {Ref} player
 * @param {{token: string}} issued
 */
function signedIn(player, issued) {
  const leave = actionButton({
    name: 'sign-out',
    label: 'Sign out',
    confirm: 'Without a token you cannot sign in again. Sign out?',
    deed: async () => signOut(),
  });
  const erase = actionButton({
    name: 'erase',
    label: 'Delete this player',
    tone: 'danger',
    confirm: `Delete ${player.name}, with every fighter and creature? This cannot be undone.`,
    deed: () => write('DELETE', '/players/me').then(signOut),
  });
  return [
    heading(player.name, 'You are signed in on this device.'),
    !isAdmin() && devicesPanel(issued),
    panel('Leaving', h('div.actions', leave, !isAdmin() && erase)),
  ];
}

/** @param {{token: string}} issued */
function devicesPanel(issued) {
  const issue = async () => {
    issued.token = (await write('POST', '/players/me/tokens')).token;
  };
  const revoke = async () => {
    await write('DELETE', '/players/me/tokens');
    issued.token = '';
  };
  return panel(
    'Other devices',
    h('p', 'A token signs you in elsewhere, and lets a script play as you. Keep one somewhere safe.'),
    issued.token && h('div.notice', h('p', 'Copy this now. It is shown only once.'), h('pre', issued.token)),
    h(
      'div.actions',
      actionButton({ name: 'issue', label: 'Make a token', tone: 'primary', deed: issue }),
      actionButton({
        name: 'revoke',
        label: 'Revoke all other tokens',
        confirm: 'Sign out every other device and script?',
        deed: revoke,
      }),
    ),
  );
}
