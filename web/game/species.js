// The catalog's species, and their evolution lines.

import { catalog, entryOf } from '../state/catalog.js';
import { world } from '../state/world.js';

/** Whether players find their creatures, and cannot type in figures. */
export const isCatalogOnly = () => world.rules.entry.creatures === 'catalog';

/** @param {string} id */
export const speciesName = (id) => entryOf(catalog.species, id)?.name ?? id;

/**
 * The ids of a species' evolution line, youngest first.
 * @param {string} id
 */
export function lineOf(id) {
  const line = [id];
  const ids = Object.keys(catalog.species);
  /** @param {string} one */
  const next = (one) => entryOf(catalog.species, one)?.evolves?.into;
  for (let later = next(id); later && !line.includes(later); later = next(later)) line.push(later);
  for (;;) {
    const earlier = ids.find((one) => next(one) === line[0] && !line.includes(one));
    if (!earlier) return line;
    line.unshift(earlier);
  }
}

/** Every species is in at least one. */
export function evolutionLines() {
  /** @type {Set<string>} */
  const seen = new Set();
  return Object.keys(catalog.species).flatMap((id) => {
    if (seen.has(id)) return [];
    const line = lineOf(id);
    line.forEach((one) => seen.add(one));
    return [line];
  });
}
