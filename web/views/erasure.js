// An erasure's progress. It needs no token, because a player who erased themselves has none.

/** @import { Erasure } from '../api/types.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { read } from '../api/client.js';
import { loadedOrNotFound, heading, linkButton } from '../parts/common/layout.js';
import { Live } from '../state/live.js';
import { h } from '../ui/dom.js';

/** An erasure finishes without an event, so it is polled. */
const POLL_MS = 1000;

const STAGES = {
  running: [
    'Erasing',
    'Nobody can read the names any more. They are now being wiped from the server’s files.',
  ],
  done: [
    'Erased',
    'The names are gone from the world and its history. Backups made earlier still hold them.',
  ],
};

/** @type {ViewFactory} */
export function erasurePage({ id, signal }) {
  /** @type {Live<Erasure>} */
  const live = new Live(
    signal,
    () => read(`/erasures/${id}`),
    () => false,
  );
  const timer = setInterval(() => live.value?.status === 'running' && live.refreshSoon(), POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  return {
    title: () => 'Erasure',
    draw: () =>
      loadedOrNotFound(live, ({ status }) => {
        const [title, lead] = STAGES[status];
        return h(
          'div.narrow.stack',
          h('div', { role: 'status' }, heading(title, lead)),
          h('p', linkButton('#/', 'Back to the yard')),
        );
      }),
  };
}
