// The arena: two combatants facing each other, with an animation of the latest attack.

/** @import { Combatant, Effect, Ref, WorldEvent } from '../../api/types.js' */
/** @import { Child } from '../../ui/dom.js' */
import { effectOf } from '../../game/creature-types.js';
import { isCreature } from '../../game/labels.js';
import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { nameLink } from '../common/layout.js';

/** @type {Record<Effect, string>} */
const MATCH_UPS = {
  same_type: 'Special attack does nothing to its own type',
  resisted: 'Special attack is resisted',
  vulnerable: 'Special attack hits a weakness',
  neutral: 'Special attack has no edge',
};

/** @type {Record<string, string>} */
const HIT_LABELS = {
  critical: 'Critical!',
  vulnerable: 'Weakness!',
  resisted: 'Resisted',
  same_type: 'No effect',
};

/**
 * @typedef {object} ArenaSide
 * @property {string | null} path Null if the combatant was deleted.
 * @property {Ref} ref
 * @property {Child} picture
 * @property {'to-move' | 'victor' | 'vanquished' | false} standing
 * @property {WorldEvent} [shownEvent] The event to animate.
 */

/**
 * @param {ArenaSide} corner
 * @param {Child[]} details
 */
export function arenaSide({ path, ref, picture, standing, shownEvent }, ...details) {
  const struck = shownEvent?.data.target?.id === ref.id;
  const striking = shownEvent?.data.attacker?.id === ref.id;
  const hurt = struck && Boolean(shownEvent.data.damage);
  return h(
    'div.corner',
    { key: ref.id, class: standing },
    h(
      'div.stand',
      // A new key makes a new node, which starts the animation again.
      h(
        'div.actor',
        { key: shownEvent?.seq, class: (striking && 'striking') || (hurt && 'struck') },
        picture,
      ),
      struck && damagePopup(shownEvent),
    ),
    h('div.plate', h('h2', path ? nameLink(path, ref.name) : h('bdi', ref.name)), details),
  );
}

/** @param {WorldEvent} blow */
function damagePopup({ seq, data: { result, effect, damage = 0 } }) {
  const cry = HIT_LABELS[effect ?? result ?? ''];
  const text =
    result === 'miss' ? 'Miss' : [damage > 0 && `−${formatNumber(damage)}`, cry && h('small', cry)];
  return h('p.splash', { key: seq, 'aria-hidden': true }, text);
}

/**
 * @param {Combatant} one
 * @param {Combatant} other
 */
export function matchUp(one, other) {
  if (!isCreature(one)) return h('p.match-up', one.vulnerable ? 'Vulnerable' : 'Guarded');
  if (!one.type || !isCreature(other)) return h('p.match-up', 'No special attack yet');
  const effect = effectOf(one.type, other.type);
  return h('p.match-up', { class: effect }, MATCH_UPS[effect]);
}

/**
 * @param {Child} headline
 * @param {Child[]} corners
 * @param {Child} between
 */
export function arena(headline, [left, right], between) {
  return h('div.arena', h('div.headline', headline), left, h('div.between', between), right);
}
