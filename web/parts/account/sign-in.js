// Panels to sign up, sign in, or play as a guest.

import { guestsAllowed, playAsGuest, signIn } from '../../state/session.js';
import { signUp } from '../../state/sign-up.js';
import { isClosed, takesSignUps } from '../../state/world.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { navigate } from '../../ui/router.js';
import { panel } from '../common/layout.js';
import { tokenIn } from './recovery-link.js';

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
  const run = () => signIn(tokenIn(form.text('/token'))).then(() => navigate('/roster'));
  const input = { type: 'password', hint: 'A device where you are signed in has both, under your name.' };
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
