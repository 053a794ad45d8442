// Applies the game's color to the page. The masthead has the color itself, and the rest have shades of it that
// keep text readable.

import { BLACK, WHITE, inkOn, mix, readableOn } from '../../art/color.js';
import { catalog } from '../../state/catalog.js';

/** Of the backgrounds in theme.css, these leave the least contrast for text in the accent color. */
const DARKEST_LIGHT_GROUND = '#f3ead6';
const LIGHTEST_DARK_GROUND = '#39311f';
const CREAM = '#fff6e0';

const browserBar = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name=theme-color]'));
const usualBar = browserBar.content;

/** @type {string | null} */
let applied = null;

/** @param {string} color */
function palette(color) {
  const ink = inkOn(color);
  const light = readableOn(color, DARKEST_LIGHT_GROUND, 6);
  const dark = readableOn(color, LIGHTEST_DARK_GROUND, 6);
  const deep = readableOn(color, CREAM, 6);
  return {
    '--masthead': color,
    '--masthead-ink': ink,
    '--masthead-mark': ink,
    '--masthead-wash': mix(color, inkOn(ink), 0.3),
    '--accent': `light-dark(${light}, ${dark})`,
    '--accent-edge': `light-dark(${mix(light, BLACK, 0.25)}, ${dark})`,
    '--accent-hover': `light-dark(${mix(light, BLACK, 0.25)}, ${mix(dark, WHITE, 0.3)})`,
    '--crimson': deep,
    '--wine': deep,
  };
}

export function applyTheme() {
  const { color } = catalog.theme;
  if (color === applied) return;
  applied = color;
  const { style } = document.documentElement;
  for (const [name, value] of Object.entries(palette(color ?? BLACK))) {
    if (color) style.setProperty(name, value);
    else style.removeProperty(name);
  }
  browserBar.content = color ?? usualBar;
}
