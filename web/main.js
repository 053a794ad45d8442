// The entry point: sets up rendering, and connects the page to the event stream.

import { asProblem } from './api/problem.js';
import { follow } from './api/stream.js';
import { shieldOutlines } from './art/shield.js';
import { footer, showStatus } from './parts/shell/footer.js';
import { header } from './parts/shell/header.js';
import { applyTheme } from './parts/shell/theme.js';
import { notFoundView, routes } from './routes.js';
import { catalog, readCatalog } from './state/catalog.js';
import { connectToWorld } from './state/connect.js';
import { broadcast, refreshAll } from './state/live.js';
import { watchForNewDay } from './state/new-day.js';
import { watchNews } from './state/news.js';
import { watchPlayer } from './state/player.js';
import { endsPendingContest } from './state/recently-ended.js';
import { onReset } from './state/reset.js';
import { countAwaiting, roster, watchRoster } from './state/roster.js';
import { WORLD_NAME, readRules, world } from './state/world.js';
import { h, patch } from './ui/dom.js';
import { setRenderer, redraw } from './ui/redraw.js';
import { noteReconnected } from './ui/refusal.js';
import { reopen, startRouter, router } from './ui/router.js';

const root = document.body.appendChild(document.createElement('div'));
root.className = 'page';

setRenderer(() => {
  const { view, visits } = router;
  const awaiting = countAwaiting();
  const title = [view?.title(), WORLD_NAME, catalog.theme.title].filter(Boolean).join(' · ');
  document.title = awaiting ? `(${awaiting}) ${title}` : title;
  applyTheme();
  const content = view ? view.draw() : h('p.loading', 'Opening the gates…');
  patch(root, [
    shieldOutlines,
    header(),
    h('main', { tabindex: -1 }, h('div.view', { key: visits }, content)),
    footer(),
  ]);
});

function start() {
  watchPlayer();
  watchRoster();
  watchForNewDay();
  watchNews();
  startRouter(routes, notFoundView);
  onReset(watchPlayer);
  onReset(watchRoster);
  onReset(watchNews);
  onReset(reopen);
}

follow({
  arrive: () => connectToWorld(start),
  hear(event) {
    world.seq = event.seq;
    if (event.type === 'rules.changed') readRules().then(refreshAll, asProblem);
    if (event.type === 'catalog.changed') readCatalog().then(refreshAll, asProblem).then(redraw);
    if (endsPendingContest(event)) showStatus(event.summary, { about: event.subjects, seq: event.seq });
    broadcast(event);
  },
  linked(link) {
    if (link === world.link) return;
    if (link === 'live') noteReconnected();
    world.link = link;
    redraw();
  },
  // Stay connected during a battle: the tab's title signals the player's turn, which may be timed.
  watchful: () => roster().battles.length > 0,
});
