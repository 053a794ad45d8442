// Small line drawings, in the colour of the text beside them.

/** @import { Skill } from '../api/types.js' */
import { skillIds } from '../game/labels.js';
import { entryOf } from '../state/catalog.js';
import { h } from '../ui/dom.js';

/** @type {Record<string, string>} */
const CLASSIC_SKILLS = {
  spear: 'M3 21L15 9M21 3L13 6L15 9L18 11Z',
  unarmed_combat: 'M7 21V17L4 13V7H8V5H12V4H16V6H20V14L17 17V21ZM8 7V11M12 5V10M16 6V10M4 12H10V14',
  mace: 'M3 21L12 12M15 5A4 4 0 1 0 15 13A4 4 0 0 0 15 5ZM15 2V5M15 13V16M8 9H11M19 9H22M18 6L20 4M12 6L10 4M18 12L20 14',
  broadsword: 'M21 3H16L7 14L10 17L21 8ZM5 12L12 19M8 16L3 21',
};

/** One for each skill that a game can have: a star, a bolt, a moon, a drop, a gem, a sun, and so on. */
const SYMBOLS = [
  'M12 3L14.7 9.3L21.5 9.8L16.3 14.3L17.9 21L12 17.4L6.1 21L7.7 14.3L2.5 9.8L9.3 9.3Z',
  'M14 2L5 14H11L10 22L19 10H13Z',
  'M20 15A9 9 0 1 1 10 3A8 8 0 0 0 20 15Z',
  'M12 3C15 8 18 11 18 15A6 6 0 0 1 6 15C6 11 9 8 12 3Z',
  'M7 4H17L21 10L12 21L3 10ZM3 10H21',
  'M12 8A4 4 0 1 0 12 16A4 4 0 0 0 12 8ZM12 2V5M12 19V22M2 12H5M19 12H22M5 5L7 7M17 17L19 19M5 19L7 17M17 7L19 5',
  'M2 20L9 6L13 14L16 10L22 20Z',
  'M3 9Q7.5 3 12 9T21 9M3 16Q7.5 10 12 16T21 16',
  'M2 12Q12 0 22 12Q12 24 2 12ZM12 9A3 3 0 1 0 12 15A3 3 0 0 0 12 9Z',
  'M12 2L21 7V17L12 22L3 17V7ZM3 7L12 12L21 7M12 12V22',
  'M5 19C3 8 11 4 21 3C20 14 16 21 5 19ZM3 21L14 10',
  'M6 3H18L6 21H18Z',
];

const ICONS = {
  battle: 'M4 4L18 18M20 4L6 18M14 19L19 14M5 14L10 19M18 18L21 21M6 18L3 21',
  banner: 'M5 22V3M5 4H20L16 9L20 14H5',
  trophy:
    'M7 3H17V9A5 5 0 0 1 7 9ZM7 5H3V7A4 4 0 0 0 7 11M17 5H21V7A4 4 0 0 1 17 11M12 14V18M8 21L9 18H15L16 21Z',
  knockout: 'M3 3H8V9H3M3 15H8V21H3M8 6H15V18H8M15 12H21',
  round_robin: 'M4 4H20V20H4ZM4 9.3H20M4 14.7H20M9.3 4V20M14.7 4V20',
  ladder: 'M7 2V22M17 2V22M7 6H17M7 12H17M7 18H17',
};

/** @param {string} d */
const drawing = (d) => h('svg.icon', { viewBox: '0 0 24 24', 'aria-hidden': true }, h('path', { d }));

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return drawing(ICONS[name]);
}

/**
 * The set of skills is fixed, so each keeps its symbol even if the game reorders them.
 * @param {Skill} skill
 */
export function skillIcon(skill) {
  return drawing(entryOf(CLASSIC_SKILLS, skill) ?? SYMBOLS[skillIds().sort().indexOf(skill)]);
}
