// A creature's portrait. The id determines its shape. Evolving adds its type's colours, wings and crest.

/** @import { CreatureType } from '../api/types.js' */
import { typeColor } from '../game/creature-types.js';
import { catalog, entryOf } from '../state/catalog.js';
import { h } from '../ui/dom.js';
import { seededPicker } from './seeded-random.js';

const INK = '#241a14';
const WHITE = '#fffaf0';
const HUES = [5, 22, 40, 80, 150, 180, 205, 235, 280, 330];

const BODIES = [
  'M50 32C70 32 79 48 79 65C79 82 66 89 50 89S21 82 21 65C21 48 30 32 50 32Z',
  'M50 30C64 30 71 40 72 52C84 70 78 89 50 89S16 70 28 52C29 40 36 30 50 30Z',
  'M40 33H60Q77 33 77 52V72Q77 89 60 89H40Q23 89 23 72V52Q23 33 40 33Z',
  'M50 31C68 31 76 42 76 52L83 58L76 62L80 70L74 72C72 84 62 89 50 89S28 84 26 72L20 70L24 62L17 58L24 52C24 42 32 31 50 31Z',
];
/** Left ears. `pair` mirrors them. */
const EARS = [
  'M27 46L24 18L45 35Z',
  'M30 46A11 11 0 1 1 42 35Z',
  'M34 40C22 20 28 8 34 9C42 11 45 24 44 36Z',
  'M34 37C16 30 8 48 12 60C22 58 28 52 32 46Z',
];
const TAILS = [
  'M72 80C92 82 98 64 90 52C88 62 84 68 74 68Z',
  'M72 82L90 76L85 70L96 58L80 64L83 70L72 72Z',
  'M74 82A9 9 0 1 0 76 70Z',
];
const MOUTHS = ['M43 64Q46.5 69 50 64Q53.5 69 57 64', 'M43 64Q50 71 57 64', 'M42 65H58M45 65L47 69L49 65'];

/** @type {Record<CreatureType, {hue: number, tone: string, trim: string, wing: string, crest: string}>} */
const CLASSIC_STYLES = {
  light: {
    hue: 44,
    tone: '95% 66%',
    trim: '#fff3c4',
    wing: 'M30 68C12 70 5 60 7 55L13 56C4 50 2 42 4 37L11 42C5 34 4 26 6 18C14 32 26 36 34 46Z',
    crest: 'M50 6L54 18L64 13L60 25L62 35Q50 30 38 35L40 25L36 13L46 18Z',
  },
  dark: {
    hue: 268,
    tone: '42% 56%',
    trim: '#e0508a',
    wing: 'M30 70Q24 60 16 68Q14 56 4 58Q9 42 3 22Q22 28 34 48Z',
    crest: 'M40 36Q30 22 39 6Q40 22 48 32ZM60 36Q70 22 61 6Q60 22 52 32Z',
  },
  nature: {
    hue: 118,
    tone: '42% 54%',
    trim: '#c9e86a',
    wing: 'M30 58C12 58 4 44 5 28C20 30 30 40 30 58C22 76 10 76 3 70C8 60 18 56 30 58Z',
    crest: 'M50 34C34 32 34 20 36 14Q44 16 46 22Q44 12 50 4Q56 12 54 22Q56 16 64 14C66 20 66 32 50 34Z',
  },
  tech: {
    hue: 200,
    tone: '48% 60%',
    trim: '#7df3ee',
    wing: 'M30 48L6 26V38L16 47H4L10 58H20L10 68L16 76L30 66Z',
    crest: 'M42 35V28H48V19A6 6 0 1 1 52 19V28H58V35Z',
  },
};

/**
 * Any other type borrows a wing and a crest from the classic ones.
 * @param {CreatureType} type
 */
function styleOf(type) {
  const classic = entryOf(CLASSIC_STYLES, type);
  if (classic && !entryOf(catalog.types, type)?.color) return classic;
  const pick = seededPicker(type);
  const [{ wing }, { crest }] = [0, 1].map(() => classic ?? pick(Object.values(CLASSIC_STYLES)));
  const { hue, saturation } = typeColor(type);
  const tone = `${Math.round(saturation * 75)}%`;
  return { hue, tone: `${tone} 62%`, trim: `hsl(${hue + 25} ${tone} 84%)`, wing, crest };
}

/**
 * @param {string} d
 * @param {string} fill
 */
function pair(d, fill) {
  return [h('path', { d, fill }), h('path', { d, fill, transform: 'matrix(-1 0 0 1 100 0)' })];
}

/**
 * @param {number} x
 * @param {number} size
 */
function eye(x, size) {
  return [
    h('ellipse', { cx: x, cy: 54, rx: size, ry: size * 1.2, fill: INK }),
    h('circle', { cx: x + size * 0.35, cy: 54 - size * 0.45, r: size * 0.42, fill: WHITE, stroke: 'none' }),
  ];
}

/**
 * @param {string} id
 * @param {CreatureType | null} type
 */
export function creaturePortrait(id, type) {
  const pick = seededPicker(id);
  const [ownHue, shift, eyeSize] = [pick(HUES), pick([-10, 0, 10]), pick([3, 3.6, 4.4])];
  const [body, ear, tail, mouth] = [BODIES, EARS, TAILS, MOUTHS].map(pick);
  const typeStyle = type && styleOf(type);
  const coat = typeStyle ? `hsl(${typeStyle.hue + shift} ${typeStyle.tone})` : `hsl(${ownHue} 45% 68%)`;
  return h(
    'g',
    { stroke: INK, 'stroke-width': 2.2, transform: !typeStyle && 'translate(5 10) scale(.9)' },
    typeStyle ? pair(typeStyle.wing, typeStyle.trim) : h('path', { d: tail, fill: coat }),
    pair(ear, coat),
    pair('M30 84Q24 95 34 95H42Q47 95 45 84Z', coat),
    h('path', { d: body, fill: coat }),
    typeStyle && h('path', { d: typeStyle.crest, fill: typeStyle.trim }),
    h('ellipse', { cx: 50, cy: 79, rx: 15, ry: 7.5, fill: WHITE, opacity: 0.55, stroke: 'none' }),
    eye(38, eyeSize),
    eye(62, eyeSize),
    typeStyle && pair('M31 44L44 48', 'none'),
    h('path', { d: mouth, fill: 'none' }),
  );
}
