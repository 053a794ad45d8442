// Signing in with a recovery link, and replacing one. The browser exchanges a link for a token of its own, and
// then forgets the link. So revoking a device shuts it out, and leaves the link working.

/** @import { Player } from '../api/types.js' */
import { read, write } from '../api/client.js';
import { deviceName } from '../ui/device-name.js';
import { ADMIN_ID, replaceToken, session, setSignedIn, setUnsavedLinks } from './session.js';
import { setWorldId } from './storage.js';
import { holderOf, kindOf, newToken, untilIssued } from './tokens.js';
import { isWorldLoaded } from './world.js';

/** @type {{link: string, token: string} | null} An exchange that may have happened. A retry repeats it. */
let unanswered = null;

/**
 * @param {string} link The token in a link.
 * @returns {Promise<string>} A token for this browser.
 */
export async function exchange(link) {
  const token = unanswered?.link === link ? unanswered.token : newToken();
  unanswered = { link, token };
  await untilIssued(
    token,
    write('POST', '/players/me/devices', { label: deviceName(), token }, { token: link }),
  );
  unanswered = null;
  return token;
}

/**
 * A plain token that was pasted alone is used as it is, since its owner expects revoking it to sign it out.
 * @param {{player: Player, token: string, isLink: boolean}} credentials
 */
export async function signIn({ player, token, isLink }) {
  if (!isWorldLoaded()) setWorldId((await read('/', {}, token)).world_id);
  const isShared = player.id !== ADMIN_ID && (isLink || (await kindOf(token)) !== 'plain');
  setSignedIn(player, isShared ? await exchange(token) : token);
}

/**
 * Makes a new recovery link, and revokes the old one in the same request. This browser stays signed in.
 * @param {{revokeOthers: boolean}} options Whether that request also revokes every other device and token.
 */
export async function replaceLink({ revokeOthers }) {
  const { player, token: shared } = session;
  if (!player || !shared) return;
  const isStillHere = () => session.player?.id === player.id;

  // The request spares this browser's token, so that token must be nobody else's.
  const kind = await kindOf(shared);
  const own = kind === 'link' || (kind === 'plain' && revokeOthers) ? await exchange(shared) : shared;
  if (!isStillHere()) return;
  if (own !== shared) replaceToken(own);

  const token = newToken();
  setUnsavedLinks([token, ...session.unsavedLinks]);
  await untilIssued(
    token,
    write('POST', '/players/me/recovery-link', { token, revoke_others: revokeOthers }),
  );
  if (isStillHere()) setUnsavedLinks([token]);
}

/** The link that this browser made and the player has not yet saved, if it still works. */
export async function readUnsavedLink() {
  for (const token of session.unsavedLinks) if (await holderOf(token)) return token;
  return null;
}
