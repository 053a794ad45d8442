// Invitations from a class list. The server reads the list. It returns each token only once, so they are kept
// across views. Those not yet downloaded stay until the tab closes, even while somebody else is signed in.

/** @import { Import, ImportedRow } from '../api/types.js' */
import { ask, write } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { onReset } from './reset.js';

/**
 * The row by which the admin chooses columns. It is the list's first full row, so it comes after any titles.
 * @typedef {{cells: string[], isFirst: boolean}} Sample
 */

/** A list may begin with empty columns. This many are tried. */
const FIRST_COLUMNS = 8;

/** @type {{made: Map<string, ImportedRow>, saved: boolean}} By external id. */
export const invitations = { made: new Map(), saved: true };

onReset(() => invitations.saved && invitations.made.clear());

addEventListener('beforeunload', (event) => invitations.saved || event.preventDefault());

/** @param {Record<string, string>} query */
const importPath = (query) => `/players/import?${new URLSearchParams(query)}`;

/** @type {(list: string, query: Record<string, string>) => Promise<Import>} */
export const previewList = (list, query) => ask(importPath({ ...query, dry_run: 'true' }), list);

/**
 * @param {string} list
 * @returns {Promise<Sample>}
 */
export async function readSample(list) {
  for (let column = 1; ; column++) {
    try {
      const { columns, items } = await previewList(list, { name: String(column), header: 'false' });
      return { cells: columns, isFirst: items[0].name === columns[column - 1] };
    } catch (error) {
      if (column === FIRST_COLUMNS || asProblem(error).code !== 'invalid_query') throw error;
    }
  }
}

/**
 * @param {string} list
 * @param {Record<string, string>} query
 * @returns {Promise<number>} How many links were made.
 */
export async function inviteAll(list, query) {
  /** @type {Import} */
  const { items } = await write('POST', importPath(query), list);
  const issued = items.filter(({ token }) => token);
  for (const row of issued) invitations.made.set(row.external_id, row);
  if (issued.length > 0) invitations.saved = false;
  return issued.length;
}
