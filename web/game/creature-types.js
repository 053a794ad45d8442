// The catalog's creature types: their names, colors, strengths and weaknesses.

/** @import { CreatureType, Effect } from '../api/types.js' */
import { hueAndSaturation } from '../art/color.js';
import { seededPicker } from '../art/seeded-random.js';
import { catalog, entryOf, offered } from '../state/catalog.js';

/** @type {Record<string, number>} For the classic types, which have no color in the catalog. */
const CLASSIC_HUES = { light: 45, dark: 272, nature: 120, tech: 198 };
const HUES = Array.from({ length: 24 }, (_, step) => step * 15);

/** The types that a new creature can be given. */
export const offeredTypes = () => offered(catalog.types);

/** @param {CreatureType} type */
export const typeName = (type) => entryOf(catalog.types, type)?.name ?? type;

/**
 * The page keeps a color's hue and saturation (from 0 to 1), and sets the lightness so that text is readable.
 * @param {CreatureType} type
 */
export function typeColor(type) {
  const color = entryOf(catalog.types, type)?.color;
  if (color) return hueAndSaturation(color);
  return { hue: entryOf(CLASSIC_HUES, type) ?? seededPicker(type)(HUES), saturation: 1 };
}

/**
 * The `style` of an element that CSS colors by type, such as `.tag.tinted`.
 * @param {CreatureType} type
 */
export function typeStyle(type) {
  const { hue, saturation } = typeColor(type);
  return { '--hue': String(hue), '--saturation': String(saturation) };
}

/**
 * A type's row of the chart, without retired types.
 * @param {CreatureType} type
 */
export function matchUpsOf(type) {
  const { resists = [], vulnerable_to = [] } = entryOf(catalog.types, type) ?? {};
  /** @param {CreatureType} other */
  const isOffered = (other) => offeredTypes().includes(other);
  return { resists: resists.filter(isOffered), fears: vulnerable_to.filter(isOffered) };
}

/**
 * The first letters that give a type, such as "A to F, X". Empty if none does.
 * @param {CreatureType} type
 */
export function lettersOf(type) {
  /** @type {string[][]} */
  const runs = [];
  for (const letter of [...(entryOf(catalog.types, type)?.letters ?? '')].sort()) {
    const run = runs.at(-1);
    if (run && run[0].codePointAt(0) === Number(letter.codePointAt(0)) - run.length) run.push(letter);
    else runs.push([letter]);
  }
  return runs
    .map((run) => run.map((letter) => letter.toUpperCase()))
    .flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run))
    .join(', ');
}

/**
 * How a special attack meets its target, in a duel.
 * @param {CreatureType} attacker
 * @param {CreatureType | null} target
 * @returns {Effect}
 */
export function effectOf(attacker, target) {
  if (attacker === target) return 'same_type';
  const entry = entryOf(catalog.types, target);
  if (entry?.resists.includes(attacker)) return 'resisted';
  return entry?.vulnerable_to.includes(attacker) ? 'vulnerable' : 'neutral';
}
