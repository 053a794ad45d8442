// A summary card for a fighter or creature.

/** @import { Combatant, CreatureType, Ref } from '../../api/types.js' */
/** @import { Child } from '../../ui/dom.js' */
import { secondsUntil } from '../../api/clock.js';
import { emblem } from '../../art/emblem.js';
import { typeName, typeStyle } from '../../game/creature-types.js';
import { isCreature, kindName, nameOf, pathOf } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import { guestsAllowed } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { pluralize, formatNumber, timeLeft } from '../../ui/format.js';
import { nameLink } from '../common/layout.js';
import { hitPoints } from '../common/meter.js';
import { term } from '../common/term.js';

/** @param {CreatureType | null} type */
export function typeTag(type) {
  return type
    ? h('span.tag.tinted', { style: typeStyle(type) }, h('bdi', typeName(type)))
    : h('span.tag', 'No type');
}

/**
 * Tags for a fighter's kind and prepared spell, or a creature's species, level and type.
 * @param {Combatant} one
 */
export function kindTags(one) {
  if (isCreature(one))
    return [
      one.nickname && h('span.tag', h('bdi', one.species)),
      h('span.tag', `Level ${one.level}`),
      typeTag(one.type),
    ];
  return [h('span.tag', kindName(one.kind)), one.spell_prepared && h('span.tag.violet', 'Spell ready')];
}

/**
 * The time left of a fighter's respite, or null if it has none.
 * @param {Combatant} one
 */
export function respiteLeft(one) {
  const until = !isCreature(one) && one.respite_until;
  return until && secondsUntil(until) > 0 ? timeLeft(until) : null;
}

/**
 * For the fighter's own player.
 * @param {Combatant} one
 */
export function respiteNotice(one) {
  return (
    respiteLeft(one) &&
    h(
      'p.notice',
      h('bdi', nameOf(one)),
      ' has a ',
      term('respite'),
      withNouns(
        ` for ${respiteLeft(one)} more, and loses no {wealth} when challenged. Challenging anyone ends it.`,
      ),
    )
  );
}

/**
 * The kind tags, plus tags for the current status, such as traveling or in battle.
 * @param {Combatant} one
 */
export function tags(one) {
  return h(
    'p.tags',
    kindTags(one),
    !isCreature(one) && one.traveling && h('span.tag.azure', 'Traveling'),
    !isCreature(one) &&
      one.pending_challenges > 0 &&
      h('span.tag.amber', pluralize(one.pending_challenges, 'request')),
    one.auto_accept && !one.house && h('span.tag.green', term('standing order', 'Standing order')),
    respiteLeft(one) && h('span.tag.azure', term('respite', 'Respite'), `: ${respiteLeft(one)}`),
    one.incapacitated && h('span.tag.alarm', 'Incapacitated'),
    one.battle_id && h('a.tag.alarm', { href: `#/battles/${one.battle_id}` }, 'In battle'),
  );
}

/** @param {Combatant} one */
export function statList(one) {
  const named = isCreature(one)
    ? {
        Attack: one.attack,
        Defense: one.defense,
        ...(one.speed !== null && { Speed: one.speed }),
        Experience: one.experience,
        Worth: one.experience_value,
      }
    : { Rating: one.rating, '{Wealth}': one.wealth, Wins: one.wins, Losses: one.losses };
  return h(
    'dl.figures',
    Object.entries(named).map(([label, value]) =>
      h('div', h('dt', withNouns(label)), h('dd', formatNumber(value))),
    ),
  );
}

/** @typedef {{owner: Ref | null, house?: boolean, species?: string}} Owned */

/** @param {Owned} thing */
export function ownerLine({ owner, house, species }) {
  if (house)
    return species
      ? term('wild creature', withNouns('A wild {creature}'))
      : term('house', withNouns('Of the {house}'));
  return owner
    ? ['Played by ', nameLink(`/players/${owner.id}`, owner.name)]
    : guestsAllowed()
      ? 'A guest’s: anybody may play it'
      : 'Made by a guest';
}

/** @param {Owned} thing */
export function ownerName({ owner, house, species }) {
  if (house) return species ? 'a wild' : withNouns('the {house}’s');
  return owner ? [h('bdi', owner.name), '’s'] : 'a guest’s';
}

/**
 * @param {Combatant} one
 * @param {Child} [actions]
 */
export function card(one, actions) {
  return h(
    'li.card',
    { key: one.id },
    h(
      'div.who',
      emblem(one),
      h('div', h('h3', nameLink(pathOf(one), nameOf(one))), h('p.hint', ownerLine(one)), tags(one)),
    ),
    statList(one),
    isCreature(one) && hitPoints(one),
    actions && h('div.actions', actions),
  );
}
