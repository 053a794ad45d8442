// A species' portrait. Its evolution line gives the body plan, its stage the size and ornaments, its type the
// color and motif, and its figures the build. It is always beside a name, so screen readers skip it.

/** @import { Child } from '../ui/dom.js' */
/** @import { Look, Plan } from './species/kit.js' */
import { typeColor } from '../game/creature-types.js';
import { evolutionLines, lineOf } from '../game/species.js';
import { catalog, entryOf } from '../state/catalog.js';
import { h, VNode } from '../ui/dom.js';
import { creaturePortrait } from './creature.js';
import { picture } from './picture.js';
import { seededPicker } from './seeded-random.js';
import { eyesOf, flat, INK, oval } from './species/kit.js';
import { plansOf } from './species/plans.js';

/** @type {Record<string, {d: string, fill: string}>} Each is 20 high, and stands on the origin. */
const MOTIFS = {
  flame: { d: 'M0 0C-9 0 -9 -8 -5 -13L-3 -10Q-4 -16 2 -21C2 -14 8 -12 7 -6Q6 0 0 0Z', fill: '#ffc53d' },
  tide: { d: 'M0 0C-9 0 -8 -9 0 -20C8 -9 9 0 0 0Z', fill: '#a5ecf5' },
  nature: { d: 'M0 0C-10 -6 -6 -15 0 -20C6 -15 10 -6 0 0ZM0 0V-12', fill: '#c9e86a' },
  light: { d: 'M0 0L-3 -7L-9 -10L-3 -13L0 -20L3 -13L9 -10L3 -7Z', fill: '#fff6c9' },
  dark: { d: 'M3 -19A9.5 9.5 0 1 0 9 -5A8 8 0 0 1 3 -19Z', fill: '#f58fc0' },
  tech: { d: 'M-2 0L0 -8H-7L2 -20L1 -12H8Z', fill: '#7df3ee' },
};
const SIZES = [0.76, 0.88, 1];

/** @type {WeakMap<object, Child>} By catalog entry, so that a changed catalog is drawn again. */
const drawings = new WeakMap();

/** @type {WeakMap<object, Plan>} */
const plans = new WeakMap();

/** @param {string} id */
function planOf(id) {
  if (!plans.has(catalog.species[id])) {
    const lines = evolutionLines().map((line) => line.map((one) => catalog.species[one]));
    plansOf(lines).forEach((plan, index) => lines[index].forEach((species) => plans.set(species, plan)));
  }
  return /** @type {Plan} */ (plans.get(catalog.species[id]));
}

/**
 * @param {string} id
 * @returns {Child}
 */
function draw(id) {
  const species = catalog.species[id];
  const line = lineOf(id);
  const stage = line.indexOf(id);
  const age = stage === line.length - 1 ? 2 : Math.min(stage, 1);
  const pick = seededPicker(line[0]);
  const { hue, saturation } = typeColor(species.type);
  const [shift, light] = [pick([-12, -8, -4, 0, 5]), pick([60, 64, 68]) - age * 3];
  /** @param {number} lightness */
  const tone = (lightness) => `hsl(${hue + shift} ${Math.round(18 + saturation * 62)}% ${lightness}%)`;
  const { d, fill } = entryOf(MOTIFS, species.type) ?? {
    d: seededPicker(species.type)(Object.values(MOTIFS)).d,
    fill: `hsl(${hue + 35} 85% 78%)`,
  };
  /** @type {Look} */
  const look = {
    age,
    coat: tone(light),
    dark: tone(light - 21),
    pale: tone(87),
    accent: fill,
    eyes: eyesOf(age, age > 0 && species.attack > species.defense),
    motif: (x, y, size, turn = 0) =>
      h('path', {
        d,
        fill,
        'stroke-width': 32 / size,
        transform: `translate(${x} ${y}) rotate(${turn}) scale(${size / 20})`,
      }),
  };
  // The quick are slimmer than the sturdy.
  const width = SIZES[age] * (0.9 + (0.16 * species.defense) / (species.defense + species.speed));
  return [
    flat(oval(50, 93, 34 * SIZES[age], 4, '#00000024')),
    h(
      'g',
      {
        stroke: INK,
        'stroke-width': 2,
        transform: `translate(50 93) scale(${width} ${SIZES[age]}) translate(-50 -93)`,
      },
      planOf(id)(look),
    ),
  ];
}

/**
 * The same shapes, all in the color of the text.
 * @param {Child} part
 * @returns {Child}
 */
function blackedOut(part) {
  if (Array.isArray(part)) return part.map(blackedOut);
  if (!(part instanceof VNode)) return part;
  const props = { ...part.props };
  for (const paint of ['fill', 'stroke'])
    if (props[paint] && props[paint] !== 'none') props[paint] = 'currentColor';
  return h(part.selector, props, part.children.map(blackedOut));
}

/**
 * It is as wide as its container. Those that are not seen from the front face right.
 * @param {string} speciesId
 * @param {{silhouette?: boolean}} [options]
 */
export function speciesArt(speciesId, { silhouette = false } = {}) {
  const species = entryOf(catalog.species, speciesId);
  const own = species && picture(species.picture);
  if (own) return h('img.species-art', { ...own.props, class: silhouette && 'silhouette' });
  if (species && !drawings.has(species)) drawings.set(species, draw(speciesId));
  const drawing = species ? drawings.get(species) : creaturePortrait(speciesId, null);
  return h(
    'svg.species-art',
    { key: speciesId, class: silhouette && 'silhouette', viewBox: '0 0 100 100', 'aria-hidden': true },
    silhouette ? blackedOut(drawing) : drawing,
  );
}
