// Reads one page of a leaderboard. Cursors only go forward, so a page is located by the id of an entry in it
// or next to it.

/** @import { Board, Page, Placing } from '../api/types.js' */
import { gather } from '../api/client.js';

/** @typedef {{items: Placing[], earlier: boolean, later: boolean}} BoardPage */

const ROWS = 25;

/**
 * @param {Board} board
 * @param {URLSearchParams} place An entry's id as `before`, `after` or `around`; otherwise the top.
 * @returns {Promise<BoardPage>}
 */
export async function readBoardPage(board, place) {
  const offsets = { before: -ROWS, after: 1, around: -Math.floor(ROWS / 2) };
  const [side, offset] = Object.entries(offsets).find(([name]) => place.has(name)) ?? ['', 0];
  const around = place.get(side);
  // Read a page plus one row on each side of the entry, to learn whether more pages exist.
  /** @type {Page<Placing>} */
  const { items, next } = await gather(`/leaderboards/${board}`, { around }, around ? 2 * ROWS + 3 : ROWS);
  const start = Math.max(0, items.findIndex(({ id }) => id === around) + offset);
  const end = start + ROWS;
  return { items: items.slice(start, end), earlier: start > 0, later: end < items.length || Boolean(next) };
}
