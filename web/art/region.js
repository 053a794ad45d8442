// A region's landscape, and an item's picture. Each is beside a name, so screen readers skip it.

/** @import { CatalogItem, CatalogRegion } from '../api/types.js' */
/** @import { Child } from '../ui/dom.js' */
import { h } from '../ui/dom.js';
import { picture } from './picture.js';
import { seededPicker } from './seeded-random.js';
import { flat, GOLD, INK, line, oval, shape, WHITE } from './species/kit.js';

/** @param {string} color */
const sky = (color) => shape('M0 0H200V90H0Z', color);

/** @type {[RegExp, Child][]} With the English words that suggest each. */
const LANDSCAPES = [
  [
    /meadow|field|plain|wood|forest/i,
    [
      sky('#bfe3f2'),
      oval(166, 20, 11, 11, '#ffe27a'),
      shape('M0 56Q50 30 104 54T200 46V90H0Z', '#9ccf6e'),
      shape('M34 62L52 32L70 62Z', WHITE),
      shape('M46 62L52 32L58 62ZM52 32V22L62 25L53 28Z', '#c9423a'),
      shape('M0 68Q60 54 120 68T200 64V90H0Z', '#69b055'),
      line('M150 72V58', '#7a5230', 4),
      oval(150, 50, 14, 12, '#3f8a48'),
      [20, 84, 112, 182].map((x, i) => oval(x, 76 + (i % 2) * 7, 2, 2, WHITE)),
    ],
  ],
  [
    /marsh|swamp|bog|fen|cave/i,
    [
      sky('#4b4470'),
      oval(42, 22, 10, 10, '#efe6c8'),
      shape('M0 54Q30 38 62 52T130 48T200 50V90H0Z', '#33474f'),
      shape('M0 62H200V90H0Z', '#2b5c62'),
      line('M16 90L13 56M25 90L28 62M172 90L168 52M183 90L187 60', '#7fa85c', 2),
      line('M13 56V46M28 62V53M168 52V42M187 60V51', '#a8744a', 4),
      [78, 108, 136].map((x, i) => [
        oval(x, 50 - (i % 2) * 12, 7, 7, '#ffe27a44'),
        oval(x, 50 - (i % 2) * 12, 3, 3, '#ffe27a'),
      ]),
      oval(96, 76, 13, 3.5, '#69b055'),
    ],
  ],
  [
    /coast|sea|shore|isl|reef|lake/i,
    [
      sky('#f7d9b8'),
      oval(100, 50, 17, 17, '#f6a15c'),
      shape('M0 50H200V90H0Z', '#3f93c4'),
      line('M62 60h18M104 58h24M84 67h20', '#cdeef7', 2),
      shape('M0 20L24 24L34 48L50 76H0Z', '#7d6a66'),
      shape('M0 74Q90 68 200 80V90H0Z', '#ecd39a'),
      line(
        'M136 80Q128 66 136 56M148 81Q140 64 149 52M160 82Q154 68 161 60M170 82L182 34M170 44L191 50',
        '#6b4626',
        3,
      ),
    ],
  ],
  [
    /foundry|forge|mine|city|ruin|volcan/i,
    [
      sky('#e0906a'),
      [oval(60, 14, 12, 7, '#7d6a66'), oval(78, 8, 15, 7, '#7d6a66'), oval(150, 20, 12, 6, '#7d6a66')],
      shape('M24 80V48H48V22H60V48L84 36V48L108 36V48H134V28H145V54H176V80Z', '#4a3f48'),
      shape('M84 80V68Q96 52 108 68V80ZM36 58H44V66H36ZM56 58H64V66H56ZM132 60H140V68H132Z', '#ffc53d'),
      shape('M0 78H200V90H0Z', '#332b34'),
    ],
  ],
  [
    /peak|mount|hill|summit|crag/i,
    [
      sky('#f6c9d4'),
      oval(132, 32, 16, 16, '#ffe27a'),
      shape('M96 90L160 28L200 66V90ZM0 90V58L26 36L70 90Z', '#9a8fc4'),
      shape('M14 90L84 10L156 90Z', '#6f68a4'),
      shape('M84 10L105 33L93 30L85 39L76 30L64 33Z', WHITE),
      [0, 38, 76, 118, 158, 196].map((x, i) => oval(x, 88 - (i % 2) * 4, 27, 12, WHITE)),
    ],
  ],
];

/** @param {CatalogRegion} region */
export function regionArt(region) {
  const [, landscape] =
    LANDSCAPES.find(([words]) => words.test(region.name)) ?? seededPicker(region.name)(LANDSCAPES);
  return (
    picture(region.picture) ??
    h(
      'svg',
      { viewBox: '0 0 200 90', preserveAspectRatio: 'xMidYMax slice', 'aria-hidden': true },
      flat(landscape),
    )
  );
}

/**
 * @param {CatalogItem} item
 * @returns {Child}
 */
function itemShapes({ effect }) {
  if (effect?.catch) {
    const metal = effect.catch >= 4 ? GOLD : effect.catch >= 2 ? '#cfd3d9' : '#d9824a';
    return [
      shape(
        'M20 2V12M20 22C8 24 6 32 8 38C16 36 20 30 20 22C20 30 24 36 32 38C34 32 32 24 20 22Z',
        '#a5ecf5',
      ),
      oval(20, 18, 7, 8, metal),
    ];
  }
  if (effect?.heal) {
    const color = effect.heal >= 1 ? '#b48ae0' : '#8fd6a0';
    return [
      shape('M12 12H28Q38 36 26 36H14Q2 36 12 12Z', color),
      shape('M11 6H29V12H11Z', '#b98a56'),
      line('M20 19V30M14.5 24.5H25.5', WHITE, 3),
    ];
  }
  return [
    shape('M4 9L15 5L25 9L36 5V31L25 35L15 31L4 35Z', '#f1dfae'),
    line('M9 28Q12 16 20 22M25 13l6 6m0 -6l-6 6', '#c9423a', 2),
  ];
}

/** @param {CatalogItem} item */
export function itemArt(item) {
  const drawing = () =>
    h(
      'svg',
      { viewBox: '0 0 40 40', stroke: INK, 'stroke-width': 1.5, 'aria-hidden': true },
      itemShapes(item),
    );
  return h('span.emblem', picture(item.picture) ?? drawing());
}
