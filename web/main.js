// Starts the page: draws it, and ties it to the event stream.

import { asProblem } from './api/problem.js';
import { follow } from './api/stream.js';
import { shieldOutlines } from './art/shield.js';
import { ledger, report } from './parts/ledger.js';
import { masthead } from './parts/masthead.js';
import { ROUTES, lost } from './routes.js';
import { startAfresh, whenAfresh } from './state/afresh.js';
import { endsWait } from './state/endings.js';
import { announce, refreshAll } from './state/live.js';
import { countAwaiting, roster, watchRoster } from './state/roster.js';
import { resumeSession } from './state/session.js';
import { enterWorld, readRules, world } from './state/world.js';
import { h, patch } from './ui/dom.js';
import { noteReturn } from './ui/refusal.js';
import { reopen, route, router } from './ui/router.js';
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

function start() {
  resumeSession();
  watchRoster();
  route(ROUTES, lost);
  whenAfresh(watchRoster);
  whenAfresh(reopen);
}

follow({
  async arrive(index) {
    // Nothing known of the old world holds in a new one.
    if (world.id && world.id !== index.world_id) return location.reload();
    const holds = await enterWorld(index);
    if (!router.view) start();
    else if (holds) await refreshAll();
    else startAfresh();
  },
  hear(event) {
    world.seq = event.seq;
    if (event.type === 'rules.changed') readRules().then(refreshAll, asProblem);
    if (endsWait(event)) report(event.summary);
    announce(event);
  },
  linked(link) {
    if (link === world.link) return;
    if (link === 'live') noteReturn();
    world.link = link;
    redraw();
  },
  // The tab's title says when it is the player's turn, and a turn may have a clock.
  watchful: () => roster().battles.length > 0,
});
