// The account views: signing up, signing in and out, and account settings.

/** @import { WaysIn } from '../parts/account/recovery-link.js' */
/** @import { Live } from '../state/live.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { write } from '../api/client.js';
import { undownloadedWarning } from '../parts/account/admin-leaving.js';
import { devicesPanel } from '../parts/account/devices.js';
import {
  hasOnlyDevices,
  markLinkSaved,
  recoveryLink,
  unsavedLink,
  watchWaysIn,
} from '../parts/account/recovery-link.js';
import { guestPanel, signInPanel, signUpPanel } from '../parts/account/sign-in.js';
import { erase, followErasure } from '../parts/common/erase.js';
import { heading, linkButton, loaded, panel, plainButton } from '../parts/common/layout.js';
import { renameForm } from '../parts/common/rename-form.js';
import { showStatus } from '../parts/shell/footer.js';
import { hasSpecies } from '../state/catalog.js';
import { returnAddress } from '../state/return-address.js';
import { roster } from '../state/roster.js';
import { isAdmin, session, signOut, signOutBy } from '../state/session.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { redraw } from '../ui/redraw.js';
import { navigate } from '../ui/router.js';

/** @type {ViewFactory} */
export function account({ signal }) {
  const { player } = session;
  const panels = player ? ownPanels(signal) : [signUpPanel(), signInPanel(), guestPanel];
  const top = () =>
    session.player
      ? heading(session.player.name, 'You are signed in on this device.')
      : heading('Join the tournament');
  return {
    title: () => session.player?.name ?? 'Sign in',
    draw: () =>
      h(
        'div.narrow.stack',
        top(),
        panels.map((draw) => draw()),
      ),
  };
}

/**
 * Shows the recovery link after sign-up.
 * @type {ViewFactory}
 */
export function welcome(visit) {
  if (!session.player || isAdmin()) return account(visit);
  return linkPage('Save your recovery link', watchWaysIn(visit.signal), (ways) => {
    const hasBegun = hasSpecies() || roster().fighters.some(({ owner }) => owner);
    const href = `#${returnAddress() ?? (hasBegun ? '/' : '/fighters/new')}`;
    return ways && h('a.button.primary', { href, onclick: markLinkSaved }, 'I have saved it');
  });
}

/**
 * Players sign out only through this view, so they are always told first how they can get back in.
 * @type {ViewFactory}
 */
export function signOutPage(visit) {
  if (!session.player || isAdmin()) return account(visit);
  const live = watchWaysIn(visit.signal);
  return linkPage('Before you sign out', live, (ways) => [
    linkButton('#/account', 'Stay signed in'),
    // With the server out of reach, a player must still be able to leave a borrowed computer.
    (ways || live.problem) && signOutButton(ways),
    ways && revokeButton(ways),
    h('p.hint', 'Signing out makes this browser forget you. Your other devices stay signed in.'),
  ]);
}

/** @param {WaysIn} [ways] */
function signOutButton(ways) {
  const hasLink = ways?.tokens.some(({ kind }) => kind === 'link');
  const run = async () => {
    signOut();
    showStatus(`Signed out of this browser.${hasLink ? ' Your latest link still works.' : ''}`);
    navigate('/account');
  };
  if (ways && !hasOnlyDevices(ways)) return plainButton('I have saved it: sign out', run);
  const confirm = `${ways ? 'You have no recovery link.' : 'Your recovery link cannot be checked now.'} Without one, you may never get back in. Go on?`;
  return actionButton({ name: 'sign-out', label: 'Sign out anyway', tone: 'danger', confirm, run });
}

/**
 * Signs out and revokes a token that was pasted here, as on a borrowed computer. Not offered if the player would
 * be left with nothing to sign in with.
 * @param {WaysIn} ways
 */
function revokeButton({ tokens }) {
  const own = tokens.find(({ current }) => current);
  if (own?.kind !== 'plain' || tokens.every((it) => it === own || it.kind === 'device')) return null;
  const run = async () => {
    await signOutBy(() => write('DELETE', `/players/me/tokens/${own.id}`));
    showStatus('Signed out, and that token no longer works.');
    navigate('/account');
  };
  const confirm =
    'The token that this browser uses will stop working, as will any saved link that holds it. You will need another link or token to get back in. Go on?';
  return actionButton({
    name: 'revoke',
    label: 'Sign out, and revoke this token',
    tone: 'danger',
    confirm,
    run,
  });
}

/**
 * @param {string} title
 * @param {Live<WaysIn>} ways
 * @param {(ways?: WaysIn) => Child} onward
 */
function linkPage(title, ways, onward) {
  return {
    title: () => title,
    draw: () =>
      h(
        'div.narrow.stack',
        heading(title),
        h('div.panel', loaded(ways, recoveryLink), h('div.actions', onward(ways.value))),
      ),
  };
}

/** @param {AbortSignal} signal */
function ownPanels(signal) {
  if (isAdmin()) return [adminActions];
  const ways = watchWaysIn(signal);
  const rename = renameForm('/players/me');
  const namePanel = () => panel('Name', rename(session.player?.name ?? ''));
  return [recoveryPanel(ways), devicesPanel(signal, ways), namePanel, leavingPanel];
}

function adminActions() {
  const undownloaded = undownloadedWarning();
  return h(
    'div.actions',
    linkButton('#/admin', 'Run this world', 'primary'),
    actionButton({
      name: 'sign-out',
      label: 'Sign out',
      confirm: undownloaded ? `${undownloaded} Sign out anyway?` : undefined,
      run: async () => signOut(),
    }),
  );
}

/**
 * A link from before this view opened is hidden until asked for, since others may see the screen.
 * @param {Live<WaysIn>} live
 */
function recoveryPanel(live) {
  let hidden = session.unsavedLinks;
  const show = () => {
    hidden = [];
    redraw();
  };
  /** @param {WaysIn} ways */
  const draw = (ways) => {
    const unsaved = unsavedLink(ways);
    if (unsaved && hidden.includes(unsaved))
      return [h('p.notice', 'You have not saved your link yet.'), h('p', plainButton('Show my link', show))];
    return [recoveryLink(ways), unsaved && h('p', plainButton('I have saved it', markLinkSaved))];
  };
  return () => panel('Recovery link', loaded(live, draw));
}

function leavingPanel() {
  if (!session.player) return null;
  const { id, name } = session.player;
  const hint = 'All that you own is deleted, and every name of yours is wiped from the world’s history.';
  const eraseButton = actionButton({
    name: 'erase',
    label: 'Erase me',
    tone: 'danger',
    hint,
    confirm: `Erase ${name}? ${hint} This cannot be undone.`,
    run: () => signOutBy(() => erase(id)).then(followErasure),
  });
  return panel('Leaving', h('div.actions', linkButton('#/sign-out', 'Sign out'), eraseButton));
}
