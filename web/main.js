// Starts the page: draws it, and ties it to the event stream.

import { asProblem } from './api/problem.js';
import { follow } from './api/stream.js';
import { shieldOutlines } from './art/shield.js';
import { ledger, report } from './parts/ledger.js';
import { masthead } from './parts/masthead.js';
import { lost, routes } from './routes.js';
import { whenAfresh } from './state/afresh.js';
import { arrive } from './state/arrival.js';
import { endsWait } from './state/endings.js';
import { announce, refreshAll } from './state/live.js';
import { watchPlayer } from './state/player.js';
import { countAwaiting, roster, watchRoster } from './state/roster.js';
import { readRules, world } from './state/world.js';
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
  watchPlayer();
  watchRoster();
  route(routes, lost);
  whenAfresh(watchPlayer);
  whenAfresh(watchRoster);
  whenAfresh(reopen);
}

follow({
  arrive: () => arrive(start),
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
