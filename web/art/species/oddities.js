// Body plans that are not animals.

/** @import { Plan } from './kit.js' */
import { both, fan, flat, GOLD, INK, limb, oval, shape, smile, WHITE } from './kit.js';

const WOOD = '#b98a56';

/** @type {Plan} */
export const mushroom = ({ age, coat, dark, pale, accent, motif, eyes }) => [
  age > 0 && [limb('M84 92V62', WOOD, 2), oval(84, 59, 6, 6, accent), limb('M66 70L82 73', pale, 4)],
  both(oval(41, 90, 7, 4, dark)),
  shape('M35 44Q24 90 50 90T65 44Z', '#f6ead0'),
  age > 0 && shape('M32 68L26 90H74L68 68L50 80Z', dark),
  motif(52, 22 - age * 2, 14, 20),
  shape(
    age > 0
      ? 'M5 46Q26 34 34 20Q50 6 66 20Q74 34 95 46Q50 56 5 46Z'
      : 'M17 48C14 10 86 10 83 48Q50 55 17 48Z',
    coat,
  ),
  flat(
    oval(37, 35, 6, 5, WHITE),
    oval(58, 28, 5, 4, WHITE),
    oval(68, 42, 5, 3.5, WHITE),
    oval(50, 44, 3, 2.5, WHITE),
  ),
  eyes(50, 61, 8),
  smile(50, 69),
];

/** @type {Plan} */
export const ghost = ({ age, coat, dark, pale, accent, motif, eyes }) => [
  age > 0 && both(motif(12, 44, 12 + age * 3), shape('M32 50Q18 56 10 48Q8 68 20 72L23 65L30 72Z', dark)),
  age === 2 && both(shape('M34 30Q20 22 24 5Q30 18 42 19Z', pale)),
  age === 0
    ? shape(
        'M54 12C54 30 76 38 76 60Q76 80 54 82Q44 84 40 93Q22 78 24 58Q25 46 33 36L37 43Q38 22 54 12Z',
        coat,
      )
    : shape('M52 10Q76 24 73 54L78 90L66 81L59 93L50 82L40 93L34 81L22 90L27 54Q24 26 52 10Z', coat),
  flat(age === 0 ? oval(50, 61, 18, 16, pale) : oval(50, 44, 17, 15, INK)),
  age === 0
    ? [eyes(50, 58, 8), smile(50, 67), motif(80, 32, 13)]
    : [flat(both(shape('M37 39L47 44Q40 52 37 39Z', accent))), motif(50, 77, 14)],
];

/** @type {Plan} */
export const robot = ({ age, coat, dark, pale, accent, motif, eyes }) =>
  age === 0
    ? [
        both(limb('M42 78V90H36', dark, 4)),
        fan([50, 54, 25], 315, 8, (x, y) => oval(x, y, 5.5, 5.5, accent)),
        oval(50, 54, 25, 25, coat),
        oval(50, 54, 18, 18, pale),
        eyes(50, 52, 8),
        smile(50, 61),
      ]
    : [
        age === 2 && both(shape('M12 50V24H17V29H23V24H28V50Z', pale)),
        age === 1 && motif(50, 23, 17),
        both(limb('M30 54L17 56L13 68', dark, 4 + age), oval(13, 71, 4 + age * 2, 4 + age * 2, accent)),
        shape('M29 47H71L67 80H33Z', coat),
        shape('M31 79H69A7 7 0 0 1 69 93H31A7 7 0 0 1 31 79Z', dark),
        [32, 44, 56, 68].map((x) => oval(x, 86, 3, 3, pale)),
        shape(
          age === 2 ? 'M32 47V11H40V17H46V11H54V17H60V11H68V47Z' : 'M32 47V30Q32 22 40 22H60Q68 22 68 30V47Z',
          coat,
        ),
        eyes(50, 33, 8.5),
        shape('M43 41H57V46H43ZM48 41V46M52 41V46', WHITE),
        motif(50, 74, 21),
      ];

/** @type {Plan} */
export const dummy = ({ coat, dark, pale, motif, eyes }) => [
  limb('M50 70V89M36 91H64M12 50H88', WOOD, 4),
  shape('M86 52V64'),
  motif(86, 82, 19),
  shape('M36 44H64L61 76H39Z', '#e2c88e'),
  oval(50, 61, 9, 9, WHITE),
  oval(50, 61, 4, 4, '#c9573a'),
  shape('M4 39H28V54Q28 66 16 71Q4 66 4 54Z', pale),
  flat(shape('M5 52L16 44L27 52V58L16 50L5 58Z', dark)),
  shape('M50 15Q52 0 70 6Q60 8 56 17Z', '#c9573a'),
  shape('M34 44V28Q34 13 50 13T66 28V44Z', coat),
  shape('M36 25H64V37H36Z', GOLD),
  eyes(50, 31, 7),
];
