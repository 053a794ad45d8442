// Reads one page of a leaderboard. Cursors only go forward, so a page is located by the id of an entry in it
// or next to it.

/** @import { Board, Page, Placing } from '../api/types.js' */
import { gather } from '../api/client.js';
import { asProblem } from '../api/problem.js';

/** @typedef {{items: Placing[], earlier: boolean, later: boolean, missing?: boolean}} BoardPage */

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
  /** @type {Page<Placing> | null} */
  const page = await gather(`/leaderboards/${board}`, { around }, around ? 2 * ROWS + 3 : ROWS).catch(
    (error) => (around && [400, 422].includes(asProblem(error).status) ? null : Promise.reject(error)),
  );
  // The entry has been deleted, or the address is mistyped.
  if (!page) return { ...(await readBoardPage(board, new URLSearchParams())), missing: true };
  const { items, next } = page;
  const start = Math.max(0, items.findIndex(({ id }) => id === around) + offset);
  const end = start + ROWS;
  return { items: items.slice(start, end), earlier: start > 0, later: end < items.length || Boolean(next) };
}
