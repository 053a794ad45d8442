// Body plans with fur or feathers.

/** @import { Plan } from './kit.js' */
import { both, fan, flat, GOLD, INK, limb, line, merged, muzzle, oval, shape, WHITE } from './kit.js';

/** @type {Plan} */
export const lion = ({ age, coat, dark, pale, motif, eyes }) => [
  limb('M64 84Q86 86 85 66', coat, 4),
  motif(85, 69, 17 + age * 3),
  both(oval(31, 83, 9, 9, coat)),
  shape('M36 54Q28 76 35 90H65Q72 76 64 54Z', coat),
  flat(oval(50, 74, 7, 11, pale)),
  both(shape('M37 74V85Q33 93 42 93Q48 93 47 85V76', coat)),
  age === 2 && fan([50, 42, 18], 290, 10, (x, y, turn) => motif(x, y, 23, turn)),
  age > 0 && merged(fan([50, 43, 19], 324, 10, (x, y) => oval(x, y, 7, 7, dark))),
  age === 0 && motif(50, 29, 17),
  both(oval(34, 28, 7, 7, coat), flat(oval(34, 28, 3.5, 3.5, pale))),
  oval(50, 43, 22 - age * 1.5, 18, coat),
  eyes(50, 41, 9),
  muzzle(50, 49, pale),
];

/** @type {Plan} */
export const cat = ({ age, coat, dark, pale, motif, eyes }) => [
  limb('M36 86Q10 88 16 68Q20 58 13 52', dark, 6),
  age > 0 && [limb('M64 86Q90 88 84 68Q80 58 87 52', dark, 6), motif(87, 52, 16)],
  motif(13, 52, 16),
  shape('M41 54Q26 76 33 91H67Q74 76 59 54Z', coat),
  flat(shape('M41 60H59L50 79Z', pale)),
  both(shape('M40 77V87Q37 93 44 93Q50 93 49 86V81', dark)),
  both(age > 0 && line('M29 15L26 4', INK, 3), shape('M29 38L28 12L46 26Z', coat)),
  both(flat(shape('M32 30L31.5 19L40 26Z', pale))),
  age > 0 && both(shape('M31 38L17 47L26 49L21 59L42 56Z', pale)),
  oval(50, 42, 23, 18, coat),
  line('M50 26V32M44 27L45 31M56 27L55 31', dark, 2),
  eyes(50, 41, 10),
  muzzle(50, 49, pale),
];

/** @type {Plan} */
export const otter = ({ age, coat, dark, pale, accent, motif, eyes }) => [
  shape('M60 90Q98 92 92 52Q82 72 62 72Z', dark),
  age > 0 && fan([50, 32, 13], age * 45, age + 1, (x, y, turn) => motif(x, y, 17, turn)),
  both(oval(32, 25, 5, 5, dark)),
  merged(oval(50, 67, 20, 24, coat), oval(50, 36, 20, 17, coat)),
  flat(oval(50, 70, 12, 18, pale)),
  both(oval(37, 90, 9, 4, dark)),
  age > 0 ? motif(50, 78, 18 + age * 3) : oval(50, 68, 7, 6, accent),
  both(limb('M33 59Q34 68 41 68', coat, 5)),
  eyes(50, 34, 9),
  muzzle(50, 42, WHITE),
  both(line(`M40 43L${27 - age * 6} 40M40 46L${28 - age * 6} 50`, INK, 1.2)),
  age === 2 && merged([14, 27, 40, 55, 70].map((x, i) => oval(x, 90 + (i % 2) * 2, 8, 4.5, accent))),
];

/** @type {Plan} */
export const hare = ({ age, coat, dark, pale, accent, motif, eyes }) => [
  age > 0 && fan([50, 68, 16], 220, 2 + age * 3, (x, y, turn) => motif(x, y, 16 + age * 4, turn)),
  both(shape('M37 38C20 14 28 1 34 2C44 4 48 22 46 36Z', coat), flat(oval(37, 19, 3, 10, '#f3b0b8'))),
  oval(50, 73, 17, 17, coat),
  flat(oval(50, 77, 10, 11, pale)),
  both(oval(34, 89, 12, 5, coat)),
  oval(50, 47, 20, 16, coat),
  motif(50, 36, 12),
  eyes(50, 45, 9),
  muzzle(50, 52, pale),
  both(age > 0 ? oval(31, 69, 5 + age, 5 + age, age > 1 ? dark : accent) : shape('M38 69q3 6 6 2')),
];

/** @type {Plan} */
export const hedgehog = ({ coat, dark, pale, motif, eyes }) => [
  fan([50, 66, 29], 200, 9, (x, y, turn) => motif(x, y, 23, turn)),
  shape(
    'M16 84L21 76L13 66L23 61L19 48L31 48L33 35L43 40L50 29L57 40L67 35L69 48L81 48L77 61L87 66L79 76L84 84Z',
    dark,
  ),
  both(oval(36, 90, 7, 4, coat), oval(32, 57, 5, 5, pale)),
  shape('M50 58Q30 42 26 70Q26 90 50 90T74 70Q70 42 50 58Z', pale),
  eyes(50, 68, 11),
  oval(50, 78, 7, 5, coat),
  flat(both(oval(47.5, 78, 1.1, 1.8, INK))),
];

/** @type {Plan} */
export const sheep = ({ age, coat, dark, pale, motif, eyes }) => [
  both(limb('M39 78V90', dark, 6)),
  age > 0 && limb('M36 30A19 19 0 1 1 64 30', GOLD, 4),
  merged(
    oval(50, 62, 24, 18, WHITE),
    fan([50, 61, 19], 320, 9, (x, y) => oval(x + (x - 50) * 0.3, y, 9, 8, WHITE)),
  ),
  age > 0
    ? both(limb('M39 38C22 24 10 44 21 53C29 58 33 48 26 45', coat, 6))
    : both(shape('M37 43Q22 42 19 53Q31 56 37 49Z', coat)),
  oval(50, 52, 16, 17, age > 0 ? pale : coat),
  motif(50, 33, 15),
  merged(both(oval(42, 37, 6, 5, WHITE)), oval(50, 36, 6, 6, WHITE)),
  eyes(50, 52, 7.5),
  muzzle(50, 60, pale),
];

/** @type {Plan} */
export const deer = ({ age, coat, dark, pale, motif, eyes }) => [
  limb('M43 72V91M55 74V91M72 72V91M80 68L83 90', dark, 4),
  motif(82, 64, 14, 50),
  merged(oval(62, 68, 23, 12, coat), shape('M41 48L38 70H60L58 48Z', coat)),
  flat(
    oval(48, 66, 6, 9, pale),
    oval(68, 63, 2, 2, pale),
    oval(76, 67, 2, 2, pale),
    oval(66, 70, 2, 2, pale),
  ),
  age > 0 && both(motif(19, 19, 14, -50), motif(29, 14, 13, -10), motif(41, 15, 12, 10)),
  both(limb(age > 0 ? 'M44 32Q36 22 19 19M31 22L29 13M40 27L41 15' : 'M44 32L40 22', '#b98a56', 2.5)),
  both(shape('M38 36Q26 28 20 35Q26 45 38 42Z', coat)),
  shape('M50 29Q67 29 65 43Q60 59 50 59T35 43Q33 29 50 29Z', coat),
  eyes(50, 42, 7.5),
  muzzle(50, 51, pale),
];

/** @type {Plan} */
export const crow = ({ age, coat, dark, pale, motif, eyes }) => [
  limb('M43 82V91H37M57 82V91H63', GOLD, 2),
  age > 0 && both(shape('M36 48Q16 40 5 20Q0 42 9 48L3 52Q6 62 15 63L11 68Q22 78 36 72Z', dark)),
  fan([50, 36, 12], 20 + age * 25, 1 + age, (x, y, turn) => motif(x, y, 15, turn)),
  merged(oval(50, 65, 21, 20, coat), oval(50, 42, 19, 18, coat)),
  age === 0 && both(shape('M31 54Q17 64 21 78Q35 74 35 60', dark)),
  line('M41 66l4 4l5 -4l5 4l4 -4M45 75l5 4l5 -4', pale, 2),
  eyes(50, 40, 9),
  shape(`M43 47Q50 41 57 47L50 ${55 + age * 3}Z`, GOLD),
];

/** @type {Plan} */
export const owl = ({ coat, dark, pale, motif, eyes }) => [
  both(shape('M27 36L20 11L44 23Z', dark)),
  shape('M50 20C76 20 80 40 79 60Q78 89 50 89T21 60C20 40 24 20 50 20Z', coat),
  flat(oval(50, 72, 16, 15, pale)),
  both(shape('M22 50Q8 68 20 86Q36 76 31 56', dark), oval(41, 90, 6, 3, GOLD)),
  merged(both(oval(39, 41, 11, 11, pale))),
  flat(both(oval(39, 41, 7.5, 7.5, GOLD))),
  eyes(50, 41, 11),
  shape('M46 49H54L50 57Z', GOLD),
  motif(50, 82, 18),
];

/** @type {Plan} */
export const heron = ({ age, coat, dark, pale, motif, eyes }) => [
  limb('M44 70V92H52M38 70L27 79L40 82', GOLD, 1.6),
  fan([26, 58, 4], 50, age + 1, (x, y, turn) => motif(x, y, 20, turn - 85)),
  limb('M52 15Q38 8 28 15M52 20Q42 16 35 23', dark, 1.5),
  limb('M56 60Q72 52 60 40Q54 32 60 24', pale, 8),
  oval(43, 60, 21, 13, pale),
  shape('M54 55Q36 42 18 66Q44 76 54 55Z', coat),
  oval(61, 21, 14, 12, pale),
  eyes(61, 20, 6),
  shape('M63 27Q66 23 70 25L95 34L65 32Z', GOLD),
];

/** @type {Plan} */
export const rooster = ({ age, coat, dark, pale, motif, eyes }) => [
  limb('M48 78V91H55M60 78V91H67M48 85L43 83', GOLD, 2),
  limb('M36 62Q28 20 10 34', dark, 6),
  limb('M36 64Q16 40 7 56', '#e0562e', 6),
  limb('M36 68Q16 58 12 75', pale, 5),
  merged([54, 62, 70].map((x, i) => oval(x, 17 - (i % 2) * 4, 4.5, 5 + age, '#e0562e'))),
  merged(oval(53, 64, 23, 16, coat), shape('M49 34L46 60H75V34Z', coat), oval(62, 32, 14, 13, coat)),
  shape('M47 46L49 56L55 51L61 58L66 51L73 56L75 46', pale),
  motif(58, 68, 22, -90),
  eyes(62, 31, 6.5),
  oval(64, 45, 3, 4.5, '#e0562e'),
  shape('M60 37Q64 34 74 39L62 42Z', WHITE),
];
