// The first screen's illustration: a castle, pavilions and two jousting knights. Its day and night colours
// are in yard.css.

import { h } from '../ui/dom.js';

/**
 * @param {string} paint A class.
 * @param {string} d
 */
const shape = (paint, d) => h('path', { class: paint, d });

/**
 * @param {number} x
 * @param {number} top
 */
function tower(x, top) {
  return [
    shape('stone', `M${x} 160V${top + 14}l-4-4v-14h8v6h7v-6h8v6h7v-6h8v14l-4 4V160Z`),
    shape('window', `M${x + 12} ${top + 34}v-9a3 3 0 0 1 6 0v9Z`),
    shape('pole', `M${x + 15} ${top}v-26`),
    shape('red', `M${x + 15} ${top - 26}l22 5l-22 5Z`),
  ];
}

/**
 * @param {number} x
 * @param {number} scale
 * @param {string} colour
 */
function pavilion(x, scale, colour) {
  return h(
    'g',
    { transform: `translate(${x} 204) scale(${scale})` },
    shape('canvas', 'M-46 0L-40-46Q-14-58 0-88Q14-58 40-46L46 0Z'),
    shape(colour, 'M-31 0L-27-46Q-8-62 0-88Q-3-62-12-46L-14 0ZM31 0L27-46Q8-62 0-88Q3-62 12-46L14 0Z'),
    shape('window', 'M-10 0Q-2-16 0-36Q2-16 10 0Z'),
    shape('gold', `M-42-48${'q7 16 14 0'.repeat(6)}Z`),
    shape('pole', 'M0-86V-108'),
    shape(colour, 'M0-108l24 5l-24 6Z'),
  );
}

/**
 * @param {string} transform
 * @param {string} colour
 */
function knight(transform, colour) {
  return h(
    'g',
    { transform },
    shape('legs', 'M-34-26L-52-16L-66-20M-24-24L-34-8L-48-2M30-28L50-24L56-10M22-24L38-12L34 0'),
    shape('horse', 'M-42-54Q-62-64-76-44Q-60-50-44-42Z'),
    shape('horse', 'M50-88L72-66Q72-58 64-59L44-68Z'),
    shape(
      colour,
      'M-46-48Q-42-62-22-60H12Q22-82 42-88L45-98L51-88L60-78L50-66L44-66Q48-46 42-20l-11-5l-11 6l-12-6l-12 6l-12-6l-12 6l-12-6l-12 4Z',
    ),
    shape('gold', 'M-50-32H45L44-27H-51ZM-30-54l6 7l-6 7l-6-7ZM30-56l6 7l-6 7l-6-7Z'),
    shape('steel', 'M-14-58L-10-90Q0-97 10-88L8-62L16-52L10-34H18V-30H2L4-50Z'),
    shape('steel', 'M-6-94V-108Q3-116 12-108L15-98L9-92Z'),
    shape('horse', 'M4-106H13V-103H4Z'),
    shape(colour, 'M2-112Q-6-130-26-116Q-12-118-4-108Z'),
    shape('canvas', 'M-34-70L16-79L18-85L26-81L132-96L26-74L20-68L17-74L-33-66Z'),
    shape('gold', 'M-12-86H10V-73Q10-63-1-58Q-12-63-12-73Z'),
    shape(colour, 'M-12-72L-1-82L10-72L8-67L-1-75L-10-67Z'),
  );
}

const posts = Array.from({ length: 11 }, (_, post) => `M${597 + post * 40} 216h6v32h-6Z`).join('');

export const scene = h(
  'svg.scene',
  { viewBox: '0 0 1200 260', preserveAspectRatio: 'xMaxYMax slice', 'aria-hidden': true },
  h('circle.sun', { cx: 1040, cy: 62, r: 30 }),
  shape('far', 'M0 200Q260 196 480 170T860 138T1200 150V260H0Z'),
  shape('stone', `M740 160V104${'h7v-6h7v6'.repeat(9)}V160Z`),
  tower(716, 82),
  tower(786, 52),
  tower(856, 82),
  shape('near', 'M0 222Q300 216 520 186T860 156T1200 178V260H0Z'),
  pavilion(545, 0.62, 'red'),
  pavilion(1060, 0.72, 'red'),
  pavilion(1142, 1, 'blue'),
  shape('sand', 'M0 240Q380 232 520 204H1200V260H0Z'),
  knight('translate(940 232) scale(-.92 .92)', 'blue'),
  shape('timber', posts),
  shape('canvas', 'M590 212H1010V220H590Z'),
  shape('gold', `M590 220${'l10 14l10-14'.repeat(21)}Z`),
  knight('translate(680 254)', 'red'),
);
