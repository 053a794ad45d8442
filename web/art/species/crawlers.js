// Body plans with scales, shells or many legs.

/** @import { Plan } from './kit.js' */
import { both, fan, flat, GOLD, INK, limb, line, merged, oval, shape, smile, WHITE } from './kit.js';

/** @type {Plan} */
export const beetle = ({ age, coat, dark, motif, eyes }) => [
  both(limb('M26 66L11 68L7 79M27 75L17 80L16 90M36 80L29 85V92', dark, 2.5)),
  age > 0 ? [motif(50, 23, 22), shape('M42 36V21H58V36Z', dark)] : motif(50, 39, 19),
  shape(age > 0 ? 'M16 76C12 16 88 16 84 76Z' : 'M22 76C18 24 82 24 78 76Z', age > 0 ? coat : dark),
  age > 0 && line('M27 43H73M19 57H81M40 33V43M60 33V43M32 43V57M50 43V57M68 43V57', dark, 1.6),
  oval(50, 73, 21, 16, age > 0 ? dark : coat),
  eyes(50, 71, 9),
  smile(50, 80),
];

/** @type {Plan} */
export const lizard = ({ age, coat, dark, pale, motif, eyes }) => [
  motif(12, 40, 17, 10),
  shape('M40 84C4 86 2 54 12 36C14 58 26 62 44 62Z', coat),
  limb('M35 78L27 90H33M62 78L70 90H76', dark, 5),
  oval(48, 74, 22, 12, coat),
  flat(oval(32, 70, 3, 2.4, pale), oval(21, 68, 2.4, 2, pale), oval(41, 76, 3, 2.4, pale)),
  fan([66, 52, 15], 90 + age * 70, 2 + age * 2, (x, y, turn) => motif(x, y, 14 + age * 3, turn)),
  oval(66, 54, 22, 16, coat),
  eyes(66, 50, 11),
  age > 0 && line('M68 64V73l-3 4m3 -4l3 4', '#c2264b', 2),
  shape('M56 60Q66 67 77 60'),
];

/** @type {Plan} */
export const dragon = ({ age, coat, dark, pale, accent, motif, eyes }) => [
  motif(88, 74, 15, 25),
  shape('M60 88Q84 94 89 72Q78 82 62 74Z', coat),
  age > 0
    ? both(
        shape('M38 56L18 12L3 50L14 48L16 66L26 60L36 72Z', '#8fdcf0'),
        shape('M18 12L14 48L37 58Z', '#f2a0d0'),
        shape('M14 48L16 66L37 58Z', '#a8e8a0'),
      )
    : both(shape('M37 62L20 50L19 68L35 72Z', '#8fdcf0')),
  oval(50, 72, 17, 19, coat),
  shape('M50 58L60 73L50 89L40 73Z', pale),
  both(oval(36, 89, 8, 4.5, dark), shape(`M35 32L${33 - age} ${18 - age * 5}L45 26Z`, accent)),
  shape('M38 24H62L71 40L61 58H39L29 40Z', coat),
  motif(50, 31, 13),
  eyes(50, 40, 10),
  shape('M43 50Q50 55 57 50M45 52l1 3l2 -2', WHITE),
];

/** @type {Plan} */
export const snail = ({ age, coat, dark, pale, motif, eyes }) => [
  age > 0 && [motif(38, 19, 17), shape('M23 46V16H30V22H35V16H42V22H47V16H54V46Z', pale)],
  age > 0 ? shape('M35 36V31Q38.5 25 42 31V36Z', dark) : motif(38, 42, 15),
  limb('M71 56L67 42M82 56L87 42', pale, 2),
  oval(67, 41, 3, 3, coat),
  oval(87, 41, 3, 3, coat),
  shape('M5 91Q14 80 40 80H61C56 44 96 44 93 70Q92 91 76 91Z', pale),
  oval(38, 62, 25, 24, coat),
  line('M40 62C38 56 30 60 33 67C38 76 51 69 49 59C45 43 22 47 22 65Q23 76 32 81', dark, 3),
  eyes(77, 66, 7),
  smile(77, 75),
];

/** @type {Plan} */
export const serpent = ({ age, coat, dark, pale, motif, eyes }) => [
  motif(14, 58, 18, -10),
  age > 0 && [oval(50, 86, 43, 8, dark), line('M16 87Q30 93 46 91M66 91Q80 90 86 85', pale, 1.6)],
  limb('M14 58Q12 84 36 82H58C86 80 80 58 62 56Q44 52 54 34', coat, 9 + age * 2.5),
  line('M18 72Q23 83 38 83H58C80 81 78 63 62 59', pale, 3),
  fan([56, 29, 13], 150, 2 + age * 1.5, (x, y, turn) => motif(x, y, 13 + age * 2, turn)),
  oval(56, 30, 20, 14, coat),
  eyes(56, 28, 9),
  age > 0 ? shape('M46 36H66L63 41L60 37L56 41L52 37L49 41Z', WHITE) : smile(56, 36),
];

/** @type {Plan} */
export const toad = ({ age, coat, dark, pale, motif, eyes }) => [
  age > 0 && [shape('M54 30V17H70V34Z', WHITE), shape('M50 18L62 7L74 18Z', '#c9573a')],
  motif(38, 34, 16 + age * 3, -15),
  both(oval(18, 80, 11, 11, dark)),
  shape('M14 78C10 12 90 12 86 78Q84 90 50 90T14 78Z', age > 0 ? coat : '#a9a89a'),
  shape('M19 49C30 21 70 21 81 49Q73 54 68 45Q60 51 54 43Q46 50 40 43Q30 54 19 49Z', dark),
  flat(oval(50, 80, 20, 9, pale)),
  age > 0 && both(oval(33, 54, 8.5, 8.5, coat)),
  eyes(50, 56, 13 + age * 2),
  age > 0 ? shape('M27 67Q50 77 73 67') : smile(50, 65),
  both(shape('M29 80L25 92L31 90L34 93L37 90L42 92L39 81', coat)),
];

/** @type {Plan} */
export const crab = ({ age, coat, dark, pale, motif, eyes }) => [
  both(limb('M28 72L14 76L10 86M31 78L22 83V91M40 82L35 87V92', dark, 2.5)),
  both(limb(age > 0 ? 'M28 64Q15 60 16 42' : 'M28 64L21 56', dark, 4)),
  age > 0
    ? [shape('M3 24H29V42H3Z', pale), shape('M84 48C66 42 72 22 80 17L84 34L91 19C100 30 98 46 84 48Z', pale)]
    : both(shape('M20 58C9 56 11 45 15 42L19 50L24 43C30 50 28 57 20 58Z', pale)),
  age > 0 ? shape('M31 35H72Q66 44 58 44L61 54H40L43 44Q33 43 31 35Z', dark) : motif(50, 53, 17),
  oval(50, 68, 27, 18, coat),
  age > 0 && motif(52, 35, 15),
  flat(fan([50, 58, 23], 90, 5, (x, y) => oval(x, 116 - y, 1.5, 1.5, pale))),
  eyes(50, 64, 10),
  smile(50, 72),
];

/** @type {Plan} */
export const wasp = ({ age, coat, dark, motif, eyes }) => [
  both(shape(`M42 52C${26 - age * 8} ${22 - age * 8} ${4 - age * 8} 46 40 58Z`, '#d8f3fa')),
  age > 0 && both(shape('M40 57C8 50 6 80 41 62Z', '#d8f3fa')),
  shape(`M46 82L50 ${92 + age * 3}L54 82Z`, WHITE),
  oval(50, 68, 15, 17, '#e39a4a'),
  line('M37 63Q50 69 63 63M37 72Q50 78 63 72M43 81Q50 84 57 81', dark, 3.5),
  both(shape('M44 26L41 19L44 17L38 12'), motif(38, 14, 9 + age * 2, -25)),
  oval(50, 39, 18, 15, coat),
  eyes(50, 38, 8),
  smile(50, 46),
];

/** @type {Plan} A grub, then a cocoon, then a moth. */
export const moth = ({ age, coat, dark, pale, accent, motif, eyes }) => [
  age === 0 && [
    motif(14, 70, 20, -20),
    [20, 33, 47].map((x, i) => [
      oval(x, 89, 3, 3, dark),
      oval(x, 78 - i, 9 + i, 10 + i, i % 2 ? coat : pale),
    ]),
    shape('M62 50Q60 40 54 38M76 50Q78 40 84 38'),
    oval(69, 67, 20, 20, coat),
    eyes(69, 65, 8),
    smile(69, 74),
  ],
  age === 1 && [
    limb('M22 9Q50 3 78 10', '#b98a56', 3),
    shape('M50 8V22'),
    both(motif(27, 56, 16, -90)),
    shape('M42 24C14 44 26 78 50 93C74 78 86 44 58 24Z', coat),
    shape('M38 27L43 19H57L62 27Z', dark),
    oval(50, 52, 17, 15, pale),
    line('M33 72Q50 80 67 72M41 83Q50 87 59 83', dark, 2),
    eyes(50, 50, 7.5),
    smile(50, 58),
  ],
  age === 2 && [
    both(
      shape('M46 56C10 50 6 84 22 92Q42 88 47 64Z', '#f2a36b'),
      shape('M46 44C30 14 4 12 3 24Q2 62 46 60Z', coat),
      motif(23, 49, 22, -20),
      flat(oval(28, 74, 5, 6, accent)),
      limb('M46 28Q44 14 35 10', pale, 2.5),
    ),
    oval(50, 68, 8, 18, pale),
    merged(fan([50, 44, 9], 130, 4, (x, y) => oval(x, 88 - y, 5, 5, WHITE))),
    oval(50, 38, 15, 13, pale),
    eyes(50, 37, 7),
    smile(50, 44),
  ],
];

/** @type {Plan} */
export const fish = ({ age, coat, dark, pale, motif, eyes }) => [
  shape('M30 58L6 36Q14 58 6 80Z', dark),
  fan([56, 58, 22], 70, age + 1, (x, y, turn) => motif(x, y, 20, turn - 15)),
  oval(57, 59, 34, 25, coat),
  flat(oval(62, 73, 19, 9, pale)),
  shape('M46 62Q30 58 30 74Q42 76 46 62Z', GOLD),
  eyes(69, 54, 9),
  line('M64 65Q70 70 76 65', INK, 2),
];
