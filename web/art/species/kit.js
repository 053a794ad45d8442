// The shapes that species are drawn with, on a square of 100 with the ground at 92.

/** @import { Child } from '../../ui/dom.js' */
import { h } from '../../ui/dom.js';

export const INK = '#241a14';
export const WHITE = '#fffaf0';
export const GOLD = '#f6c445';

/**
 * What a body plan is drawn from.
 * @typedef {object} Look
 * @property {number} age 0 for the first of a line, 2 for the last, and 1 between them.
 * @property {string} coat
 * @property {string} dark
 * @property {string} pale
 * @property {string} accent
 * @property {(x: number, y: number, size: number, turn?: number) => Child} motif The type's sign, standing on a point.
 * @property {(x: number, y: number, spread: number) => Child} eyes
 */

/** @typedef {(look: Look) => Child} Plan */

/** @type {(d: string, fill?: string) => Child} */
export const shape = (d, fill = 'none') => h('path', { d, fill });

/** @type {(cx: number, cy: number, rx: number, ry: number, fill: string) => Child} */
export const oval = (cx, cy, rx, ry, fill) => h('ellipse', { cx, cy, rx, ry, fill });

/** @type {(...parts: Child[]) => Child} Without an outline. */
export const flat = (...parts) => h('g', { stroke: 'none' }, parts);

/** @type {(...parts: Child[]) => Child} The left half, and its mirror image. */
export const both = (...parts) => [parts, h('g', { transform: 'matrix(-1 0 0 1 100 0)' }, parts)];

/** @type {(...parts: Child[]) => Child} One outline around them all. */
export const merged = (...parts) => [h('g', { 'stroke-width': 4 }, parts), flat(parts)];

/** @type {(d: string, color: string, width: number) => Child} */
export const line = (d, stroke, width) => h('path', { d, fill: 'none', stroke, 'stroke-width': width });

/** @type {typeof line} A thick line with an outline. */
export const limb = (d, color, width) => [line(d, INK, width + 4), line(d, color, width)];

/** @type {(x: number, y: number) => Child} */
export const smile = (x, y) => shape(`M${x - 4} ${y}q4 4.5 8 0`);

/** @type {(x: number, y: number, fill: string) => Child} */
export const muzzle = (x, y, fill) => [
  flat(oval(x, y + 2, 8, 5.5, fill)),
  shape(`M${x - 1.5} ${y - 1}h3l-1.5 1.6Z`, INK),
  line(`M${x - 4.5} ${y + 3}q2.5 2.5 4.5 -1.5q2 4 4.5 1.5`, INK, 1.4),
];

/**
 * Draws `count` things on an arc around a point. Angles are degrees from straight up.
 * @param {[x: number, y: number, radius: number]} circle
 * @param {number} span
 * @param {number} count
 * @param {(x: number, y: number, angle: number) => Child} draw
 */
export function fan([x, y, radius], span, count, draw) {
  return Array.from({ length: count }, (_, index) => {
    const angle = count > 1 ? span * (index / (count - 1) - 0.5) : 0;
    const radians = (angle * Math.PI) / 180;
    return draw(x + radius * Math.sin(radians), y - radius * Math.cos(radians), angle);
  });
}

/**
 * The young have big eyes and red cheeks, and the fierce have brows.
 * @param {number} age
 * @param {boolean} fierce
 * @returns {Look['eyes']}
 */
export function eyesOf(age, fierce) {
  const size = 4 - age * 0.35;
  return (x, y, spread) =>
    [-1, 1].map((side) => {
      const at = x + side * spread;
      return [
        flat(
          age === 0 && oval(at + side * 4, y + 6.5, 3.2, 2, '#f58a8acc'),
          oval(at, y, size + 1, size * 1.15 + 1, WHITE),
          oval(at - side * 0.4, y + 0.2, size - 0.3, size * 1.1, INK),
          oval(at + 0.8, y - 1.5, size * 0.36, size * 0.36, WHITE),
        ),
        fierce && line(`M${at + side * 5} ${y - 6.2}L${at - side * 4} ${y - 3.4}`, INK, 2.4),
      ];
    });
}
