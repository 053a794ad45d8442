// A fighter's coat of arms. The kind determines the outline and the set of symbols (charges). The id seeds
// everything else.

/** @import { Kind } from '../api/types.js' */
import { keysOf } from '../game/labels.js';
import { h } from '../ui/dom.js';
import { seededPicker } from './seeded-random.js';

const INK = '#241a14';
const COLOURS = ['#b3262f', '#2456a6', '#24753f', '#6b3591', '#2e2b36', '#c2571a', '#14757f'];
const METALS = ['#f4c64e', '#f6f1e4'];

/** @type {Record<Kind, string>} */
const OUTLINES = {
  fighter: 'M50 7A43 43 0 1 1 50 93A43 43 0 1 1 50 7Z',
  wizard: 'M50 4L89 26V74L50 96L11 74V26Z',
  warrior: 'M12 9H88V48C88 73 69 88 50 96C31 88 12 73 12 48Z',
  knight_errant:
    'M50 4C60 12 75 13 90 9C85 26 90 38 88 55C86 75 66 88 50 97C34 88 14 75 12 55C10 38 15 26 10 9C25 13 40 12 50 4Z',
};

/** Heraldic patterns: per pale, per fess, per bend, quarterly, per saltire, a chevron, paly, wavy, gyronny. */
const DIVISIONS = [
  'M50 0H100V100H50Z',
  'M0 50H100V100H0Z',
  'M0 0L100 100H0Z',
  'M50 0H100V50H0V100H50Z',
  'M0 0L100 100V0L0 100Z',
  'M0 80L50 34L100 80V100H0Z',
  'M26 0H42V100H26ZM58 0H74V100H58Z',
  'M0 58Q12 46 25 58T50 58T75 58T100 58V100H0Z',
  'M50 50L0 0H50V100H100ZM50 50L100 0V50H0V100Z',
];

const SWORD = 'M50 18L55 26V60H65V66H53V74A5 5 0 1 1 47 74V66H35V60H45V26Z';

/** @type {Record<Kind, string[]>} */
const CHARGES = {
  fighter: [
    SWORD,
    'M44 22H56L54 45L78 43V57L54 55L56 78H44L46 55L22 57V43L46 45Z',
    'M32 72C18 52 28 26 50 26S82 52 68 72H57L56 66C68 54 64 38 50 38S32 54 44 66L43 72Z',
  ],
  wizard: [
    'M50 21L57 41L78 41L61 54L68 75L50 62L32 75L39 54L22 41L43 41Z',
    'M58 24A27 27 0 1 0 76 60A21 21 0 0 1 58 24ZM68 34L71 41L77 43L71 46L68 52L65 46L59 43L65 41Z',
    'M60 20L55 32L64 61L78 68Q50 80 22 68L36 61L45 29ZM50 46L47 53L50 60L53 53Z',
  ],
  warrior: [
    'M47 20H53V32Q62 32 68 24Q80 40 68 56Q62 46 53 46V80H47V46Q38 46 32 56Q20 40 32 24Q38 32 47 32Z',
    'M31 22H39V29H46V22H54V29H61V22H69V37L64 42L67 72H56V62A6 6 0 0 0 44 62V72H33L36 42L31 37Z',
    'M22 22Q26 36 36 36Q50 24 64 36Q74 36 78 22Q82 42 69 48V68L56 74V56H63V50H37V56H44V74L31 68V48Q18 42 22 22Z',
  ],
  knight_errant: [
    'M35 75Q36 60 49 49Q44 48 39 53L32 56L26 49L40 30L41 20L49 27Q74 32 68 75ZM41 36L39 40L44 39Z',
    'M32 33Q50 18 68 33L70 68L50 78L30 68ZM36 43V49H47V64H53V49H64V43Z',
    'M50 19Q63 34 54 52Q62 36 73 42Q80 52 70 58Q68 50 58 57V63H54L60 73L53 71L50 80L47 71L40 73L46 63H42V57Q32 50 30 58Q20 52 27 42Q38 36 46 52Q37 34 50 19Z',
  ],
};

/** The clip paths that all shields share. Rendered once on the page. */
export const shieldOutlines = h(
  'svg.unseen',
  { 'aria-hidden': true },
  keysOf(OUTLINES).map((kind) => h('clipPath', { id: `outline-${kind}` }, h('path', { d: OUTLINES[kind] }))),
);

/**
 * @param {string} id
 * @param {Kind} kind
 */
export function shield(id, kind) {
  const known = kind in OUTLINES ? kind : 'fighter';
  const pick = seededPicker(id);
  const field = pick(COLOURS);
  const second = pick(COLOURS.filter((colour) => colour !== field));
  const metal = pick(METALS);
  return [
    h('path', { d: OUTLINES[known], fill: field, stroke: INK, 'stroke-width': 6.5 }),
    h('path', { d: pick(DIVISIONS), fill: second, 'clip-path': `url(#outline-${known})` }),
    h('path', { d: 'M0 0H100L0 62Z', fill: '#fff', opacity: 0.1, 'clip-path': `url(#outline-${known})` }),
    h('path', { d: OUTLINES[known], fill: 'none', stroke: metal, 'stroke-width': 3 }),
    h('path', {
      d: pick(CHARGES[known]),
      fill: metal,
      'fill-rule': 'evenodd',
      stroke: INK,
      'stroke-width': 1.6,
    }),
  ];
}

/** The placeholder for a person who is not a fighter, or for a fighter who is not loaded. */
export function blankShield() {
  return h('path.blank', { d: OUTLINES.warrior });
}
