// Starts the page: draws it, and ties it to the event stream.

import { asProblem } from './api/problem.js';
import { follow } from './api/stream.js';
import { shieldOutlines } from './art/shield.js';
import { ledger } from './parts/ledger.js';
import { masthead } from './parts/masthead.js';
import { ROUTES, lost } from './routes.js';
import { announce, refreshAll } from './state/live.js';
import { countAwaiting, roster, watchRoster } from './state/roster.js';
import { resumeSession } from './state/session.js';
import { enterWorld, readRules, world } from './state/world.js';
import { h, patch } from './ui/dom.js';
import { route, router } from './ui/router.js';
import { paintWith, redraw } from './ui/screen.js';

const root = document.body.appendChild(document.createElement('div'));
root.className = 'page';

paintWith(() => {
  const { view, visits } = router;
  const awaiting = countAwaiting();
  document.title = `${awaiting ? `(${awaiting}) ` : ''}${view ? `${view.title()} · ` : ''}Tiltyard`;
  const content = view ? view.draw() : h('p.loading', 'Opening the gates…');
  patch(root, [
    shieldOutlines,
    masthead(),
    h('main', { tabindex: -1 }, h('div.view', { key: visits }, content)),
    ledger(),
  ]);
});

follow({
  async arrive(index) {
    // Nothing known of the old world holds in a new one.
    if (world.id && world.id !== index.world_id) return location.reload();
    await enterWorld(index);
    if (router.view) return refreshAll();
    resumeSession();
    watchRoster();
    route(ROUTES, lost);
  },
  hear(event) {
    if (event.type === 'rules.changed') readRules().then(refreshAll, asProblem);
    announce(event);
  },
  connected(online) {
    world.link = online ? 'live' : 'offline';
    redraw();
  },
  // The tab's title says when it is the player's turn, and a turn may have a clock.
  watchful: () => roster().battles.length > 0,
});
