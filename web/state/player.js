// Keeps the signed-in player's record current. Another device may rename them, or the admin may suspend them.

/** @import { Player } from '../api/types.js' */
import { read, write } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { Live, about } from './live.js';
import { isAdmin, updatePlayer, session } from './session.js';
import { isWorldLoaded, world } from './world.js';

let watch = new AbortController();

/**
 * The server does not record sign-ins. So that the admin can see whose invitation has arrived, an invited
 * player notes it in their metadata.
 * @param {Player} player
 */
function markSignedIn(player) {
  const isInvited = isWorldLoaded() && world.rules.entry.access === 'invite' && !isAdmin();
  if (isInvited && player.id === session.player?.id && !player.suspended && !player.metadata?.signed_in)
    write('PATCH', '/players/me', { metadata: { signed_in: true } }).catch(asProblem);
  return player;
}

export function watchPlayer() {
  watch.abort();
  watch = new AbortController();
  const id = session.player?.id;
  if (!id) return;
  new Live(
    watch.signal,
    () => read('/players/me').then(updatePlayer).then(markSignedIn),
    (event) => event.type.startsWith('player.') && about(id)(event),
  );
}
