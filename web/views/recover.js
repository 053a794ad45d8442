// The view that a recovery link opens. It asks before signing in, because the link may be somebody else's.

/** @import { ViewFactory } from '../ui/router.js' */
import { undownloadedWarning } from '../parts/account/admin-leaving.js';
import { recoveryLink, watchWaysIn } from '../parts/account/recovery-link.js';
import { enter, identify } from '../parts/account/sign-in.js';
import { heading, linkButton, loaded, panel } from '../parts/common/layout.js';
import { Live } from '../state/live.js';
import { isAdmin, isLockedOut, session } from '../state/session.js';
import { loadForTab, storeForTab } from '../state/tab-storage.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { replaceQuery } from '../ui/router.js';
import { account } from './account.js';
import { privateWorld } from './private-world.js';

const isHere = () => location.hash.startsWith('#/recover');

addEventListener('hashchange', () => isHere() || storeForTab('opened-link', null));

/**
 * Moves the link out of the address bar and the back button's history. The tab keeps it until the view is
 * left, so that a reload does not lose it.
 * @returns {string | null}
 */
function takeLink() {
  if (location.hash.includes('?')) storeForTab('opened-link', location.hash);
  replaceQuery({});
  return loadForTab('opened-link');
}

function adminWarning() {
  const undownloaded = undownloadedWarning();
  return panel(
    'This signs the admin out',
    h('p', 'You will need the admin’s token or link to get back. To try this link, use a private window.'),
    undownloaded && [
      h('p.notice', undownloaded),
      h('p', linkButton('#/admin/invite', 'Download them first')),
    ],
  );
}

/**
 * Warns whoever is signed in that they are about to be signed out.
 * @param {AbortSignal} signal
 */
function displacementWarning(signal) {
  if (!session.player) return () => null;
  if (isAdmin()) return adminWarning;
  const ways = watchWaysIn(signal);
  return () =>
    panel(
      'Save your own link first',
      h('p', 'It will sign ', h('bdi', session.player?.name), ' out.'),
      loaded(ways, recoveryLink),
    );
}

/** @type {ViewFactory} */
export function recover(visit) {
  const link = takeLink();
  if (!link) return isLockedOut() ? privateWorld(visit) : account(visit);
  const owner = new Live(
    visit.signal,
    () => identify(link),
    () => false,
  );
  const warning = displacementWarning(visit.signal);

  /** @param {Awaited<ReturnType<typeof identify>>} found */
  const offer = (found) => [
    h('p', 'This link signs you in as ', h('b', h('bdi', found.player.name)), '.'),
    session.player?.id !== found.player.id && warning(),
    actionButton({ name: 'recover', label: 'Sign in', tone: 'primary', run: () => enter(found) }),
  ];
  const dead = [
    h(
      'p',
      'This link does not work here. It was replaced or revoked, is cut short, or is for another world.',
    ),
    h('p', linkButton('#/account', 'Other ways in')),
  ];
  return {
    title: () => 'Welcome',
    draw: () =>
      h('div.narrow.stack', heading('Welcome'), owner.problem?.status === 401 ? dead : loaded(owner, offer)),
  };
}
