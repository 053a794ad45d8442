// Shared by the forms that create a fighter, person or creature, including the prompt to join first.

/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { returnAddress } from '../../state/return-address.js';
import {
  guestsAllowed,
  mayCreate,
  playAsGuest,
  rememberGuestCreation,
  session,
} from '../../state/session.js';
import { takesSignUps } from '../../state/world.js';
import { h } from '../../ui/dom.js';
import { navigate } from '../../ui/router.js';
import { heading, linkButton } from '../common/layout.js';

export function joinButtons() {
  if (!takesSignUps()) return linkButton('#/account', 'Sign in', 'primary');
  return [
    guestsAllowed() &&
      h('a.button.primary', { href: '#/fighters/new', onclick: playAsGuest }, 'Play as a guest'),
    linkButton('#/account', 'Sign up', guestsAllowed() ? undefined : 'primary'),
  ];
}

function guestWarning() {
  return h(
    'p.notice',
    h('b', 'As a guest, what you make is anybody’s. '),
    'Anyone may play it or retire it, and it does not become yours if you sign up later. ',
    h('a', { href: '#/account' }, 'Sign up first'),
    ' to own it.',
  );
}

/**
 * The layout of a view with one creation form.
 * @param {string} title
 * @param {string} lead
 * @param {Child} form
 */
export function creationPage(title, lead, form) {
  const gate = [h('p', 'Only players may enter these lists.'), h('div.actions', joinButtons())];
  return h(
    'div.narrow.stack',
    heading(title, lead),
    h('div.panel', mayCreate() ? [!session.player && guestWarning(), form] : gate),
  );
}

/**
 * @param {'/fighters' | '/people' | '/creatures'} collection
 * @param {object} body
 */
export async function create(collection, body) {
  const { id } = await write('POST', collection, body);
  rememberGuestCreation(`${collection}/${id}`);
  navigate(returnAddress() ?? `${collection}/${id}`);
}
