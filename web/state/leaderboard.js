// One page of a leaderboard. A cursor leads only forward, so a page is placed by an entry beside or in it.

/** @import { Board, Page, Standing } from '../api/types.js' */
import { gather } from '../api/client.js';

/** @typedef {{items: Standing[], earlier: boolean, later: boolean}} BoardPage */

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
  // A page and one more on each side of the entry, to know whether there is anything beyond.
  /** @type {Page<Standing>} */
  const { items, next } = await gather(`/leaderboards/${board}`, { around }, around ? 2 * ROWS + 3 : ROWS);
  const start = Math.max(0, items.findIndex(({ id }) => id === around) + offset);
  const end = start + ROWS;
  return { items: items.slice(start, end), earlier: start > 0, later: end < items.length || Boolean(next) };
}
