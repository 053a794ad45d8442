// A whole leaderboard, a page at a time.

/** @import { BoardPage } from '../state/leaderboard.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { boardIds, boards, nameOf } from '../game/labels.js';
import { heading, linkButton, loaded, notFound, tabs } from '../parts/common/layout.js';
import { BOARD_PAUSE_MS, leaderboardTable } from '../parts/common/leaderboard-table.js';
import { ownCombatants } from '../state/choices.js';
import { readBoardPage } from '../state/leaderboard.js';
import { Live } from '../state/live.js';
import { roster } from '../state/roster.js';
import { h } from '../ui/dom.js';

/** @type {ViewFactory} */
export function leaderboard({ id, query, signal }) {
  const board = boardIds().find((key) => key === id);
  if (!board) return { title: () => 'Not found', draw: () => notFound('There is no such leaderboard.') };

  const here = `#/leaderboards/${board}`;
  const page = new Live(
    signal,
    () => readBoardPage(board, query),
    () => true,
    BOARD_PAUSE_MS,
  );

  const finder = () => {
    const combatants = ownCombatants(board === 'creatures' ? 'creatures' : 'fighters');
    const own =
      board === 'teams' ? roster().teams : combatants.map((one) => ({ id: one.id, name: nameOf(one) }));
    const links = own.map((one) =>
      linkButton(`${here}?around=${one.id}`, h('span', 'Find ', h('bdi', one.name))),
    );
    if (query.size > 0) links.unshift(linkButton(here, 'To the top'));
    return links.length > 0 && h('div.actions', links);
  };

  /** @param {BoardPage} shown */
  const rows = ({ items, earlier, later, missing }) => [
    missing && h('p.notice', 'That one is not on this leaderboard, so this is its top.'),
    leaderboardTable(board, items, query.get('around')),
    items.length > 0 &&
      h(
        'div.actions',
        earlier && linkButton(`${here}?before=${items[0].id}`, 'Previous page'),
        later && linkButton(`${here}?after=${items[items.length - 1].id}`, 'Next page'),
      ),
  ];

  return {
    title: () => `Leaderboard: ${boards()[board].name}`,
    draw: () =>
      h(
        'div.narrow.stack',
        heading('Leaderboards'),
        tabs(
          'Leaderboards',
          boardIds().map((key) => [`#/leaderboards/${key}`, boards()[key].name]),
          here,
        ),
        h('div.panel', finder(), loaded(page, rows)),
      ),
  };
}
