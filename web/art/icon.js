// Small line drawings, in the colour of the text beside them.

import { h } from '../ui/dom.js';

const ICONS = {
  spear: 'M3 21L15 9M21 3L13 6L15 9L18 11Z',
  unarmed_combat: 'M7 21V17L4 13V7H8V5H12V4H16V6H20V14L17 17V21ZM8 7V11M12 5V10M16 6V10M4 12H10V14',
  mace: 'M3 21L12 12M15 5A4 4 0 1 0 15 13A4 4 0 0 0 15 5ZM15 2V5M15 13V16M8 9H11M19 9H22M18 6L20 4M12 6L10 4M18 12L20 14',
  broadsword: 'M21 3H16L7 14L10 17L21 8ZM5 12L12 19M8 16L3 21',
  battle: 'M4 4L18 18M20 4L6 18M14 19L19 14M5 14L10 19M18 18L21 21M6 18L3 21',
  banner: 'M5 22V3M5 4H20L16 9L20 14H5',
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h('svg.icon', { viewBox: '0 0 24 24', 'aria-hidden': true }, h('path', { d: ICONS[name] }));
}
