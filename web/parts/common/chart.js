// A line chart of one value over time.

import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';

const [WIDTH, HEIGHT, MARGIN] = [320, 96, 8];

/**
 * @param {string} label
 * @param {number[]} values Oldest first; one at least.
 * @param {'rating'} [tone]
 */
export function chart(label, values, tone) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => {
    const across = values.length > 1 ? index / (values.length - 1) : 0.5;
    const up = high > low ? (value - low) / (high - low) : 0.5;
    return { cx: MARGIN + across * (WIDTH - 2 * MARGIN), cy: HEIGHT - MARGIN - up * (HEIGHT - 2 * MARGIN) };
  });
  const line = `M${points.map(({ cx, cy }) => `${cx} ${cy}`).join('L')}`;
  return h(
    'figure.chart',
    { class: tone },
    h('figcaption', h('b', label), `low ${formatNumber(low)}, high ${formatNumber(high)}`),
    h(
      'svg',
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': `${label}: ${values.join(', ')}` },
      h('path.area', { d: `${line}V${HEIGHT}H${points[0].cx}Z` }),
      h('path.line', { d: line }),
      points.map((point) => h('circle', { ...point, r: 3 })),
    ),
  );
}
