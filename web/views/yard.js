// The first screen: what to do next, what is happening, and who leads.

/** @import { Board, Index, WorldEvent } from '../api/types.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Opener } from '../ui/router.js' */
import { gather, read } from '../api/client.js';
import { scene } from '../art/scene.js';
import { BOARDS, keysOf } from '../game/words.js';
import { castOffer } from '../parts/cast-offer.js';
import { joinButtons } from '../parts/entry.js';
import { feed, history } from '../parts/feed.js';
import { linkButton, loaded, panel, plainButton } from '../parts/layout.js';
import { BOARD_PAUSE_MS, standingsTable } from '../parts/standings.js';
import { Chronicle } from '../state/chronicle.js';
import { Live } from '../state/live.js';
import { countAwaiting, roster } from '../state/roster.js';
import { hasJoined } from '../state/session.js';
import { h } from '../ui/dom.js';
import { choice } from '../ui/form.js';
import { counted } from '../ui/format.js';
import { redraw } from '../ui/screen.js';

const FEED_LENGTH = 12;
const LEADERS = 8;

function nextStep() {
  const { fighters, creatures } = roster();
  /** @type {(words: string, href: string, label: string) => {words: string, buttons: Child}} */
  const step = (words, href, label) => ({ words, buttons: linkButton(href, label, 'primary') });
  if (!hasJoined()) {
    const words =
      'Raise fighters with secret skills, and creatures that evolve. Try them against all comers.';
    return { words, buttons: joinButtons() };
  }
  if (countAwaiting() > 0) return step('Someone is waiting for your answer.', '#/inbox', 'Open your inbox');
  if (fighters.length === 0) return step('First, you need a fighter.', '#/fighters/new', 'Create a fighter');
  if (creatures.length === 0 && fighters.some(({ wins, losses }) => wins + losses > 0)) {
    return step('Now raise a creature, and battle until it evolves.', '#/creatures/new', 'Create a creature');
  }
  return step('Your fighter is ready, and the crowd is waiting.', '#/fighters', 'Find a rival');
}

/**
 * @param {Index | undefined} index
 * @param {Child} castButton
 */
function hero(index, castButton) {
  const { words, buttons } = nextStep();
  const { fighters, creatures, players } = index?.counts ?? { fighters: 0, creatures: 0, players: 0 };
  const deserted = index && fighters === 0;
  const census = [counted(fighters, 'fighter'), counted(creatures, 'creature'), counted(players, 'player')];
  return h(
    'div.hero',
    h(
      'div.stack',
      h('h1', 'Enter the lists'),
      h('p.lead', words),
      h('div.actions', buttons, castButton),
      h('p.census', index && (deserted ? 'No fighter has come yet.' : census.join(' · '))),
    ),
    scene,
  );
}

/** @type {Opener} */
export function yard({ leaving }) {
  /** @type {Board} */
  let board = 'rating';
  /** @type {WorldEvent[] | null} The feed as it was when paused. */
  let held = null;
  const chronicle = new Chronicle(leaving, FEED_LENGTH);
  const castButton = castOffer(leaving);
  /** @type {Live<Index>} */
  const index = new Live(
    leaving,
    () => read('/'),
    () => true,
    BOARD_PAUSE_MS,
  );
  const readLeaders = async () => ({ board, page: await gather(`/leaderboards/${board}`, {}, LEADERS) });
  const leaders = new Live(leaving, readLeaders, () => true, BOARD_PAUSE_MS);

  const togglePause = () => {
    held = held ? null : chronicle.events;
    redraw();
  };
  /** @param {Board} chosen */
  const showBoard = (chosen) => {
    board = chosen;
    leaders.refresh();
  };

  return {
    title: () => 'The yard',
    draw: () => [
      hero(index.value, castButton()),
      h(
        'div.columns',
        panel(
          'Live from the yard',
          h('div.aside', plainButton(held ? 'Resume' : 'Pause', togglePause)),
          held ? feed(held) : history(chronicle),
        ),
        panel(
          'Leaderboard',
          h('div.aside', linkButton(`#/leaderboards/${board}`, 'See all')),
          h(
            'div.compact',
            choice(
              'Ranked by',
              keysOf(BOARDS).map((key) => [key, BOARDS[key].name]),
              board,
              showBoard,
            ),
          ),
          loaded(leaders, (shown) => standingsTable(shown.board, shown.page.items)),
        ),
      ),
    ],
  };
}
