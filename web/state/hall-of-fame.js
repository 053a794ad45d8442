// Lists finished tournaments by when they ended. The API lists them by when they were created.

/** @import { Query } from '../api/client.js' */
/** @import { Page, Tournament } from '../api/types.js' */
import { gather } from '../api/client.js';

/** A long season may have been created this many tournaments before the last one to end. */
const LOOK_BACK = 400;

/**
 * @param {Query[]} filters
 * @param {number} length
 * @returns {Promise<{items: Tournament[], next: boolean}>} The latest to end first.
 */
export async function readFinished(filters, length) {
  /** @type {Page<Tournament>[]} */
  const pages = await Promise.all(
    filters.map((filter) => gather('/tournaments', { ...filter, status: 'finished' }, length + LOOK_BACK)),
  );
  const all = pages
    .flatMap(({ items }) => items)
    .sort((one, other) => Date.parse(other.ended_at ?? '') - Date.parse(one.ended_at ?? ''));
  return { items: all.slice(0, length), next: all.length > length };
}
