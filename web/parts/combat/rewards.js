// The experience that a creature gained from a win, with a note if the daily allowance reduced it.

/** @import { WorldEvent } from '../../api/types.js' */
import { isCreature, isWild, nameOf } from '../../game/labels.js';
import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { levelProgress } from '../common/meter.js';
import { term } from '../common/term.js';

/** @param {WorldEvent[]} events The battle's events. Draws nothing until they include the final attack. */
export function rewards(events) {
  const {
    attacker,
    target,
    experience_gained: gained = 0,
    levels_gained,
  } = events.find(({ data }) => data.defeated)?.data ?? {};
  if (!attacker || !target || !isCreature(attacker) || !isCreature(target) || isWild(attacker)) return null;
  const evolution = events.find(({ type }) => type === 'creature.evolved');
  const growth = levels_gained ? `, and reached level ${formatNumber(attacker.level)}` : '';
  return h(
    'div.spoils.stack',
    h(
      'p.verdict',
      h('bdi', nameOf(attacker)),
      ` gained ${gained > 0 ? formatNumber(gained) : 'no'} experience${growth}.`,
    ),
    gained < target.experience_value &&
      h(
        'p.totals',
        `The win was worth ${formatNumber(target.experience_value)}, but that was all that the `,
        term('cap', 'day’s allowance'),
        ' had left.',
      ),
    evolution && h('p.verdict', evolution.summary),
    levelProgress(attacker),
  );
}
