// Panels to sign up, sign in, or play as a guest.

import { Problem } from '../../api/problem.js';
import { signIn } from '../../state/recovery.js';
import { returnAddress } from '../../state/return-address.js';
import { guestsAllowed, playAsGuest } from '../../state/session.js';
import { signUp } from '../../state/sign-up.js';
import { holderOf } from '../../state/tokens.js';
import { isClosed, takesSignUps } from '../../state/world.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { navigate } from '../../ui/router.js';
import { panel } from '../common/layout.js';
import { readPasted } from './pasted-link.js';
import { explainNoResponse } from './tokens.js';

/**
 * Finds out whose link or token this is.
 * @param {string} pasted
 */
export async function identify(pasted) {
  const { tokens, isLink } = readPasted(pasted);
  for (const token of tokens) {
    const player = await holderOf(token);
    if (player) return { player, token, isLink };
  }
  const detail =
    'That link or token does not work here. It was revoked, is cut short, or is for another world.';
  throw new Problem({ status: 401, code: 'unauthorized', detail });
}

/** @param {Parameters<typeof signIn>[0]} credentials */
export async function enter(credentials) {
  await signIn(credentials).catch(explainNoResponse('No answer came. Your link still works, so try again.'));
  navigate(returnAddress() ?? '/roster');
}

export function signUpPanel() {
  const form = new Form('sign-up', { '/name': '' }, { duplicate_player: '/name' });
  const run = () => signUp(form.text('/name')).then(() => navigate('/welcome'));
  const hint = 'No password and no email: you get a link to keep.';
  return () =>
    !takesSignUps()
      ? panel(
          isClosed() ? 'Closed for now' : 'By invitation',
          h('p', 'Ask whoever runs this world for a sign-in link.'),
        )
      : panel('New here', form.draw({ label: 'Sign up', run }, form.field('/name', 'Player name', { hint })));
}

export function signInPanel() {
  const form = new Form('sign-in', { '/token': '' }, { unauthorized: '/token' });
  const run = () => identify(form.text('/token')).then(enter);
  const input = {
    type: 'password',
    hint: 'If you have neither, a device where you are signed in can make one, under your name.',
  };
  return () =>
    panel(
      'Playing already',
      form.draw({ label: 'Sign in', run }, form.field('/token', 'Recovery link or token', input)),
    );
}

export function guestPanel() {
  if (!guestsAllowed()) return null;
  return panel(
    'Just looking',
    h('p', 'What a guest makes has no owner, so anybody may act for it.'),
    h('p', h('a.button', { href: '#/fighters/new', onclick: playAsGuest }, 'Play as a guest')),
  );
}
