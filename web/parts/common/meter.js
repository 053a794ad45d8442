// A labelled bar: hit points, experience, a budget.

/** @import { Combatant, Creature } from '../../api/types.js' */
import { nameOf } from '../../game/labels.js';
import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';

/** @param {{label: string, name?: string, value: number, max: number, tone: string}} gauge */
export function meter({ label, name = label, value, max, tone }) {
  const share = Math.max(0, Math.min(1, value / (max || 1)));
  const text = `${formatNumber(value)} / ${formatNumber(max)}`;
  return h(
    'div.meter',
    {
      key: label,
      class: tone,
      role: 'meter',
      'aria-label': name,
      'aria-valuemin': 0,
      'aria-valuemax': max,
      'aria-valuenow': Math.min(value, max),
      'aria-valuetext': text,
      style: { '--share': share },
    },
    h('span', label),
    h('b', text),
    h('span.track'),
  );
}

/** @param {Combatant} one */
export function hitPoints(one) {
  const { hit_points: value, max_hit_points: max } = one;
  const tone = value > max / 2 ? 'hale' : value > max / 5 ? 'hurt' : 'dire';
  return meter({ label: 'Hit points', name: `Hit points of ${nameOf(one)}`, value, max, tone });
}

/** @param {Creature} creature */
export function levelProgress({ level, experience: value, next_level_experience: max }) {
  return max !== null && meter({ label: `To level ${level + 1}`, value, max, tone: 'gilt' });
}
