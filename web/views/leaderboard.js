// A whole leaderboard, a page at a time.

/** @import { Opener } from '../ui/router.js' */
import { gather } from '../api/client.js';
import { BOARDS, keysOf } from '../game/words.js';
import { champion } from '../parts/contest.js';
import { heading, linkButton, loaded, notFound, tabs } from '../parts/layout.js';
import { BOARD_PAUSE_MS, standingsTable } from '../parts/standings.js';
import { Live } from '../state/live.js';
import { h } from '../ui/dom.js';

const ROWS = 25;

/** @type {Opener} */
export function leaderboard({ id, query, leaving }) {
  const board = keysOf(BOARDS).find((key) => key === id);
  if (!board) return { title: () => 'Not found', draw: () => notFound('There is no such leaderboard.') };

  const here = `#/leaderboards/${board}`;
  const place = { cursor: query.get('cursor'), around: query.get('around') };
  const page = new Live(
    leaving,
    () => gather(`/leaderboards/${board}`, place, ROWS),
    () => true,
    BOARD_PAUSE_MS,
  );

  /** @param {string | null} next */
  const pager = (next) => {
    const mine = champion(board === 'creatures' ? 'creatures' : 'fighters');
    return h(
      'div.actions',
      (place.cursor || place.around) && linkButton(here, 'To the top'),
      mine && linkButton(`${here}?around=${mine.id}`, 'Find mine'),
      next && linkButton(`${here}?cursor=${encodeURIComponent(next)}`, 'Next page'),
    );
  };

  return {
    title: () => `Leaderboard: ${BOARDS[board].name}`,
    draw: () =>
      h(
        'div.narrow.stack',
        heading('Leaderboards'),
        tabs(
          'Leaderboards',
          keysOf(BOARDS).map((key) => [`#/leaderboards/${key}`, BOARDS[key].name]),
          here,
        ),
        h(
          'div.panel',
          loaded(page, ({ items, next }) => [standingsTable(board, items), pager(next)]),
        ),
      ),
  };
}
