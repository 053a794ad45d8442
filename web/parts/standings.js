// A leaderboard's rows.

/** @import { Board, Standing } from '../api/types.js' */
import { emblemOfRef } from '../art/emblem.js';
import { BOARDS } from '../game/words.js';
import { isMine } from '../state/roster.js';
import { h } from '../ui/dom.js';
import { figure } from '../ui/format.js';
import { empty, nameLink } from './layout.js';

/** Nearly any event may move a score, so a board is read again at most this often. */
export const BOARD_PAUSE_MS = 1500;

/**
 * @param {Board} board
 * @param {Standing[]} standings
 */
export function standingsTable(board, standings) {
  const sort = board === 'creatures' ? 'creatures' : 'fighters';
  if (standings.length === 0) return empty(`No ${sort} yet.`);
  const rows = standings.map((standing) => {
    const { rank, id, name, owner, score } = standing;
    const names = h('div', nameLink(`/${sort}/${id}`, name), owner && h('small', h('bdi', owner.name)));
    return h(
      'tr',
      { key: id, class: isMine(standing) && 'mine' },
      h('td', h('span.rank', { 'data-rank': rank }, figure(rank))),
      h('td', h('div.who', emblemOfRef(sort, standing), names)),
      h('td', figure(score)),
    );
  });
  const head = ['Rank', 'Name', BOARDS[board].score].map((text) => h('th', { scope: 'col' }, text));
  return h('table.standings', h('thead', h('tr', head)), h('tbody', rows));
}
