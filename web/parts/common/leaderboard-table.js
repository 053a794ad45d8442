// A leaderboard's rows.

/** @import { Board, Placing } from '../../api/types.js' */
import { emblemOfRef } from '../../art/emblem.js';
import { boards } from '../../game/labels.js';
import { isMine } from '../../state/roster.js';
import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { empty, nameLink } from './layout.js';

/** Almost any event can change a score, so a leaderboard reloads at most this often. */
export const BOARD_PAUSE_MS = 1500;
const LONG_SCORE = 1e6;

/**
 * @param {Board} board
 * @param {Placing[]} standings
 * @param {string | null} [sought] The id of a row to scroll into view.
 */
export function leaderboardTable(board, standings, sought) {
  return rankTable(
    board === 'creatures' || board === 'teams' ? board : 'fighters',
    boards()[board].score,
    standings,
    sought,
  );
}

/**
 * @param {'fighters' | 'creatures' | 'teams'} collection
 * @param {string} scored The heading of the score column.
 * @param {Placing[]} standings
 * @param {string | null} [sought]
 */
export function rankTable(collection, scored, standings, sought) {
  if (standings.length === 0) return empty('Nobody is ranked yet.');
  const rows = standings.map((standing) => {
    const { rank, id, name, owner, score } = standing;
    const names = h('div', nameLink(`/${collection}/${id}`, name), owner && h('small', h('bdi', owner.name)));
    return h(
      'tr',
      { key: id, class: isMine(standing) && 'mine', 'aria-current': id === sought, reveal: id === sought },
      h('td', h('span.rank', { 'data-rank': rank }, formatNumber(rank))),
      h('td', h('div.who', emblemOfRef(collection, standing), names)),
      h('td', { class: score >= LONG_SCORE && 'long' }, formatNumber(score)),
    );
  });
  const head = ['Rank', 'Name', scored].map((text) => h('th', { scope: 'col' }, text));
  return h('table.standings', h('thead', h('tr', head)), h('tbody', rows));
}
