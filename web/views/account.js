// The account views: signing up, signing in and out, and account settings.

/** @import { Token } from '../api/types.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { write } from '../api/client.js';
import { devicesPanel } from '../parts/account/devices.js';
import { recoveryLink } from '../parts/account/recovery-link.js';
import { guestPanel, signInPanel, signUpPanel } from '../parts/account/sign-in.js';
import { watchTokens } from '../parts/account/tokens.js';
import { erase, followErasure } from '../parts/common/erase.js';
import { heading, linkButton, panel, plainButton } from '../parts/common/layout.js';
import { renameForm } from '../parts/common/rename-form.js';
import { showStatus } from '../parts/shell/footer.js';
import { hasSpecies } from '../state/catalog.js';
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
  return linkPage('Save your recovery link', () =>
    linkButton(
      hasSpecies() || roster().fighters.some(({ owner }) => owner) ? '#/' : '#/fighters/new',
      'I have saved it',
      'primary',
    ),
  );
}

/**
 * Players sign out only through this view, so they always see their recovery link first.
 * @type {ViewFactory}
 */
export function signOutPage(visit) {
  if (!session.player || isAdmin()) return account(visit);
  const tokens = watchTokens(visit.signal, '/players/me');
  const leave = () => {
    signOut();
    showStatus('Signed out of this browser. Your link still works.');
    navigate('/account');
  };
  return linkPage('Before you sign out', () => [
    linkButton('#/account', 'Stay signed in'),
    plainButton('I have saved it: sign out', leave),
    revokeButton(tokens.value?.items ?? []),
    h('p.hint', 'Signing out makes this browser forget you. The link, and your other devices, keep working.'),
  ]);
}

/**
 * Signs out and revokes this token, as on a borrowed computer. Not offered for the player's only token.
 * @param {Token[]} tokens
 */
function revokeButton(tokens) {
  const own = tokens.find(({ current }) => current);
  if (!own || tokens.length === 1) return null;
  const run = async () => {
    await signOutBy(() => write('DELETE', `/players/me/tokens/${own.id}`));
    showStatus('Signed out, and that link no longer works. Your other tokens do.');
    navigate('/account');
  };
  const confirm =
    'This link will stop working, on every device that used it. You will need another of your tokens to get back in. Go on?';
  return actionButton({
    name: 'revoke',
    label: 'Sign out, and revoke this link',
    tone: 'danger',
    confirm,
    run,
  });
}

/**
 * @param {string} title
 * @param {() => Child} onward
 */
function linkPage(title, onward) {
  return {
    title: () => title,
    draw: () =>
      h('div.narrow.stack', heading(title), h('div.panel', recoveryLink(), h('div.actions', onward()))),
  };
}

/** @param {AbortSignal} signal */
function ownPanels(signal) {
  if (isAdmin()) {
    return [
      () =>
        h(
          'div.actions',
          linkButton('#/admin', 'Run this world', 'primary'),
          plainButton('Sign out', signOut),
        ),
    ];
  }
  const rename = renameForm('/players/me');
  const namePanel = () => panel('Name', rename(session.player?.name ?? ''));
  return [recoveryPanel(), devicesPanel(signal), namePanel, leavingPanel];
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
