// The sign-in view, which is all that a private world shows without a token.

/** @import { ViewFactory } from '../ui/router.js' */
import { signInPanel } from '../parts/account/sign-in.js';
import { heading } from '../parts/common/layout.js';
import { session } from '../state/session.js';
import { h } from '../ui/dom.js';

/** @type {ViewFactory} */
export function privateWorld() {
  const signIn = signInPanel();
  const lead = 'Only its players may look inside. Ask whoever runs it for a sign-in link.';
  return {
    title: () => 'A private world',
    draw: () =>
      session.token
        ? h('p.loading', 'Opening the gates…')
        : h('div.narrow.stack', heading('A private world', lead), signIn()),
  };
}
