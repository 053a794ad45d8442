// A captain's portrait. Its three choices are kept in the fighter's `metadata.avatar`.

import { el } from './dom.js';

/** @typedef {{color: string, hat: string, face: string}} Avatar */

const INK = '#0a1226';
const HEAD = 'M50 30C66 30 73 42 73 56S63 82 50 82S27 70 27 56S34 30 50 30Z';
const COAT = 'M16 100Q18 80 40 78H60Q82 80 84 100Z';

/** @type {Record<keyof Avatar, {label: string, options: Record<string, string>}>} A color or a path for each option. */
const PARTS = {
  color: {
    label: 'Couleur',
    options: { corail: '#f0805c', azur: '#4cc3e8', menthe: '#6fdca4', mauve: '#b49af5', or: '#ffc857' },
  },
  hat: {
    label: 'Coiffe',
    options: {
      tricorne: 'M12 42Q24 36 30 22Q50 4 70 22Q76 36 88 42Q50 32 12 42Z',
      bandana: 'M27 46Q28 24 50 24T73 44L88 40L82 50L86 60L72 47Q50 38 27 46Z',
      antennes: 'M38 33L30 18A6 6 0 1 1 34 16L43 31ZM62 33L70 18A6 6 0 1 0 66 16L57 31Z',
    },
  },
  face: {
    label: 'Visage',
    options: {
      borgne: 'M28 47L72 53M54 52V57Q60 64 66 57V53ZM40 54V58M42 70H56',
      visière: 'M32 51H68L64 59H36ZM44 70H56',
      cyclope: 'M50 48A6 6 0 1 0 50.1 48ZM41 68Q50 77 59 68Z',
    },
  },
};

const KEYS = /** @type {(keyof Avatar)[]} */ (Object.keys(PARTS));

/**
 * A player can put anything in `metadata`, so only known options are kept. The name picks the others.
 * @param {{name: string, metadata?: Record<string, any>}} captain
 */
export function avatarOf({ name, metadata }) {
  const seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const choices = KEYS.map((key, index) => {
    const options = Object.keys(PARTS[key].options);
    const saved = metadata?.avatar?.[key];
    return [key, options.includes(saved) ? saved : options[(seed >> (index * 3)) % options.length]];
  });
  return /** @type {Avatar} */ (Object.fromEntries(choices));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svg(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {Avatar} avatar */
export function portrait({ color, hat, face }) {
  const label = `Portrait : ${color}, ${hat}, ${face}`;
  const picture = svg('svg', { class: 'portrait', viewBox: '0 0 100 100', role: 'img', 'aria-label': label });
  const layers = [
    [COAT, '#14345a'],
    [HEAD, PARTS.color.options[color]],
    [PARTS.face.options[face], INK],
    [PARTS.hat.options[hat], '#b8324a'],
  ];
  picture.append(...layers.map(([d, fill]) => svg('path', { d, fill, stroke: INK })));
  return picture;
}

/**
 * A portrait with a menu for each choice. It edits `avatar` in place.
 * @param {Avatar} avatar
 */
export function avatarEditor(avatar) {
  const preview = el('div', {}, portrait(avatar));
  const menus = KEYS.map((key) => {
    const options = Object.keys(PARTS[key].options).map((option) => el('option', {}, option));
    const menu = el('select', {}, ...options);
    menu.value = avatar[key];
    menu.onchange = () => {
      avatar[key] = menu.value;
      preview.replaceChildren(portrait(avatar));
    };
    return el('label', {}, PARTS[key].label, menu);
  });
  return el('div', { className: 'row' }, preview, ...menus);
}
