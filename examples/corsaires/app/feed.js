// The live feed. The server writes each event's `summary` with the game's messages.

import { WORLD, call } from './api.js';
import { byId, el } from './dom.js';

const LENGTH = 12;
const TYPES = 'player.created,fighter.created,fight.finished,tournament.finished';
const TIMES = new Intl.DateTimeFormat('fr', { timeStyle: 'short' });

/** @param {{at: string, summary: string}} event */
function show({ at, summary }) {
  const feed = byId('feed');
  feed.prepend(
    el('li', {}, el('time', { dateTime: at }, TIMES.format(new Date(at))), el('span', {}, summary)),
  );
  feed.children[LENGTH]?.remove();
}

export async function startFeed() {
  const { items } = await call('GET', `events?type=${TYPES}&order=newest&limit=${LENGTH}`);
  items.toReversed().forEach(show);
  // After a break, the browser reconnects by itself and the server sends what was missed.
  const stream = new EventSource(new URL(`events/stream?type=${TYPES}&after=${items[0]?.seq ?? 0}`, WORLD));
  stream.onmessage = ({ data }) => {
    const event = JSON.parse(data);
    if (event.type !== 'stream.reset') show(event);
  };
}
