// Keeps the signed-in player's own record current: another device may rename them, and the admin suspend them.

import { read } from '../api/client.js';
import { Live, about } from './live.js';
import { updatePlayer, session } from './session.js';

let watch = new AbortController();

export function watchPlayer() {
  watch.abort();
  watch = new AbortController();
  const id = session.player?.id;
  if (!id) return;
  new Live(
    watch.signal,
    () => read('/players/me').then(updatePlayer),
    (event) => event.type.startsWith('player.') && about(id)(event),
  );
}
