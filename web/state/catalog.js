// The things that this world's game is made of. Read them when drawing, because the admin can change them.

/** @import { CatalogAnswer } from '../api/types.js' */
import { read } from '../api/client.js';

/** Until it is loaded, which a private world does not allow before sign-in, it holds only neutral names. */
export const catalog = /** @type {CatalogAnswer} */ ({
  theme: { title: 'Tiltyard', tagline: null, language: 'en', color: null, picture: null },
  skills: {},
  kinds: {},
  types: {},
  moves: {},
  species: {},
  items: {},
  regions: {},
  words: {
    wealth: { singular: 'wealth', plural: 'wealth' },
    fighter: { singular: 'fighter', plural: 'fighters' },
    creature: { singular: 'creature', plural: 'creatures' },
    house: { singular: 'house', plural: 'houses' },
  },
});

let asked = 0;
let answered = 0;

export async function readCatalog() {
  const ticket = ++asked;
  const tables = await read('/catalog');
  // A slow response must not replace a newer one.
  if (ticket < answered) return;
  answered = ticket;
  Object.assign(catalog, tables);
}

/**
 * Use this in place of `table[id]`, since a game may have an id such as `constructor`.
 * @template T
 * @param {Record<string, T>} table
 * @param {string | null} id
 */
export function entryOf(table, id) {
  return id !== null && Object.hasOwn(table, id) ? table[id] : undefined;
}

/**
 * The ids of a table's entries that are not retired.
 * @param {Record<string, {retired: boolean}>} table
 */
export function offered(table) {
  return Object.keys(table).filter((id) => !table[id].retired);
}

/** Whether this game has teams and team battles. */
export const hasSpecies = () => Object.keys(catalog.species).length > 0;

export const hasWilds = () => offered(catalog.regions).length > 0;
