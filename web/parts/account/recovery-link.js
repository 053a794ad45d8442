// The recovery link, which signs a player in. Its token is in the URL fragment, which browsers do not send to
// servers. The server stores only a hash, so the page can show a link only until the player has saved it.

/** @import { Token } from '../../api/types.js' */
/** @import { Live } from '../../state/live.js' */
import { HOME } from '../../api/address.js';
import { read } from '../../api/client.js';
import { readUnsavedLink, replaceLink } from '../../state/recovery.js';
import { session, setUnsavedLinks } from '../../state/session.js';
import { actionButton } from '../../ui/action.js';
import { copyable } from '../../ui/copy.js';
import { h } from '../../ui/dom.js';
import { ago } from '../../ui/format.js';
import { explainNoResponse, polled } from './tokens.js';

/** @typedef {{tokens: Token[], unsaved: string | null}} WaysIn */

const UNANSWERED =
  'No answer came. If it did happen, your old link no longer works, and the new one appears here once the server can be reached.';

/**
 * @param {string} token
 * @param {string} [address] The base URL of the world that issued the token.
 */
export function signInLink(token, address = HOME.href) {
  return `${address}#/recover?${new URLSearchParams({ token })}`;
}

/**
 * The signed-in player's tokens, and their link if this browser still has it.
 * @param {AbortSignal} signal
 * @returns {Live<WaysIn>}
 */
export function watchWaysIn(signal) {
  return polled(signal, async () => ({
    tokens: (await read('/players/me/tokens')).items,
    unsaved: await readUnsavedLink(),
  }));
}

/** @param {WaysIn} ways */
export const unsavedLink = ({ unsaved }) =>
  unsaved && session.unsavedLinks.includes(unsaved) ? unsaved : null;

export const markLinkSaved = () => setUnsavedLinks([]);

/** @param {WaysIn} ways */
export const hasOnlyDevices = ({ tokens }) => tokens.every(({ kind }) => kind === 'device');

/** @param {boolean} revokeOthers */
export const makeNewLink = (revokeOthers) =>
  replaceLink({ revokeOthers }).catch(explainNoResponse(UNANSWERED));

/**
 * The link, if this browser has it. Otherwise says what the player would need to get back in, and offers a new one.
 * @param {WaysIn} ways
 */
export function recoveryLink(ways) {
  const unsaved = unsavedLink(ways);
  if (unsaved) {
    return [
      h(
        'p',
        'There is no password and no email: this link is your way back in, on any device. ',
        'Keep it somewhere safe, and to yourself. Whoever has it can play as you. ',
        'Once you have saved it, it cannot be shown again.',
      ),
      copyable(signInLink(unsaved)),
    ];
  }
  const link = ways.tokens.findLast(({ kind }) => kind === 'link');
  const replaces =
    'The link that you saved or were sent will stop working, also in any script that uses it. Your devices stay signed in. Go on?';
  return [
    link ? savedLinkNote(link) : noLinkWarning(ways),
    actionButton({
      name: 'new-link',
      label: link ? 'Make a new link' : 'Make a recovery link',
      tone: link ? undefined : 'primary',
      confirm: link && replaces,
      run: () => makeNewLink(false),
    }),
  ];
}

/** @param {Token} link */
function savedLinkNote({ created_at }) {
  return h(
    'p',
    'Your recovery link',
    created_at && [', made ', ago(created_at), ','],
    ' is your way back in, and cannot be shown again. ',
    h('b', 'If you are not sure that you have it, make a new one.'),
  );
}

/** @param {WaysIn} ways */
function noLinkWarning(ways) {
  return hasOnlyDevices(ways)
    ? h(
        'p.notice',
        h('b', 'You have no recovery link. '),
        'Once your devices are signed out, this player is lost.',
      )
    : h(
        'p.notice',
        h('b', 'You have no separate recovery link. '),
        'A link or token that you saved earlier works until that token is revoked. If you have none, make a link now.',
      );
}
