// Keeps the signed-in player's record current. Another device may rename them, or the admin may suspend them.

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
