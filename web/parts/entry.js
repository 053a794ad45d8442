// Getting into the world, and getting something into an empty one.

/** @import { Child } from '../ui/dom.js' */
import { write } from '../api/client.js';
import { addCast, mayAddCast } from '../game/cast.js';
import { guestsWelcome, mayCreate, playAsGuest, remember } from '../state/session.js';
import { world } from '../state/world.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { go } from '../ui/router.js';
import { heading, linkButton } from './layout.js';
import { report } from './ledger.js';

export function joinButtons() {
  if (world.rules.entry.access === 'invite') return linkButton('#/account', 'Sign in', 'primary');
  return [
    guestsWelcome() &&
      h('a.button.primary', { href: '#/fighters/new', onclick: playAsGuest }, 'Play as a guest'),
    linkButton('#/account', 'Sign up', guestsWelcome() ? undefined : 'primary'),
  ];
}

export function castButton() {
  const deed = async () => {
    await addCast();
    report('Added a sample cast.');
  };
  return mayAddCast() && actionButton({ name: 'cast', label: 'Add a sample cast', deed });
}

/**
 * A view that holds one form for making something.
 * @param {string} title
 * @param {string} lead
 * @param {Child} form
 */
export function creationPage(title, lead, form) {
  const gate = [h('p', 'Only players may enter these lists.'), h('div.actions', joinButtons())];
  return h('div.narrow.stack', heading(title, lead), h('div.panel', mayCreate() ? form : gate));
}

/**
 * @param {'/fighters' | '/people' | '/creatures'} collection
 * @param {object} body
 */
export async function create(collection, body) {
  const { id } = await write('POST', collection, body);
  remember(`${collection}/${id}`);
  go(`${collection}/${id}`);
}
