// Small line drawings, in the colour of the text beside them.

import { h } from '../ui/dom.js';

const ICONS = {
  spear: 'M3 21L15 9M21 3L13 6L15 9L18 11Z',
  unarmed_combat: 'M7 21V17L4 13V7H8V5H12V4H16V6H20V14L17 17V21ZM8 7V11M12 5V10M16 6V10M4 12H10V14',
  mace: 'M3 21L12 12M15 5A4 4 0 1 0 15 13A4 4 0 0 0 15 5ZM15 2V5M15 13V16M8 9H11M19 9H22M18 6L20 4M12 6L10 4M18 12L20 14',
  broadsword: 'M21 3H16L7 14L10 17L21 8ZM5 12L12 19M8 16L3 21',
  battle: 'M4 4L18 18M20 4L6 18M14 19L19 14M5 14L10 19M18 18L21 21M6 18L3 21',
  banner: 'M5 22V3M5 4H20L16 9L20 14H5',
  trophy:
    'M7 3H17V9A5 5 0 0 1 7 9ZM7 5H3V7A4 4 0 0 0 7 11M17 5H21V7A4 4 0 0 1 17 11M12 14V18M8 21L9 18H15L16 21Z',
  knockout: 'M3 3H8V9H3M3 15H8V21H3M8 6H15V18H8M15 12H21',
  round_robin: 'M4 4H20V20H4ZM4 9.3H20M4 14.7H20M9.3 4V20M14.7 4V20',
  ladder: 'M7 2V22M17 2V22M7 6H17M7 12H17M7 18H17',
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h('svg.icon', { viewBox: '0 0 24 24', 'aria-hidden': true }, h('path', { d: ICONS[name] }));
}
