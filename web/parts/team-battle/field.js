// The field of a team battle: each side's active member, its figures, and the rest of its team.

/** @import { Battle, BattleMember, Lineups, Side, Step } from '../../api/types.js' */
import { speciesArt } from '../../art/species.js';
import { matchUpsOf, typeName, typeStyle } from '../../game/creature-types.js';
import { FIGURES, activeOf, otherSide, signed, speedOf } from '../../game/team-battle.js';
import { h } from '../../ui/dom.js';
import { typeTag } from '../combatants/card.js';
import { meter } from '../common/meter.js';

/**
 * @typedef {object} Scene
 * @property {Battle} battle
 * @property {Lineups} teams As they are on screen, which during playback is behind the battle.
 * @property {Side} near The side at the bottom: the player's own, or the challenger.
 * @property {Step[]} steps Those being played out now.
 * @property {number} beat Counts the beats, so that each starts its animations afresh.
 * @property {boolean} playing
 */

/** @type {Record<string, string | undefined>} */
const CRIES = {
  missed: 'Missed',
  blocked: 'Blocked',
  guarded: 'On guard',
  poisoned: 'Poisoned',
  no_effect: 'No effect',
  broke_free: 'Broke free',
  caught: 'Caught!',
};

/** @param {BattleMember} member */
function healthOf({ hit_points, max_hit_points }) {
  const share = hit_points / max_hit_points;
  return { share, tone: share > 0.5 ? 'hale' : share > 0.2 ? 'hurt' : 'dire' };
}

/**
 * A member's picture, on its type's color, over a bar of its hit points.
 * @param {BattleMember} member
 */
export function portrait(member) {
  const { share, tone } = healthOf(member);
  const style = { ...typeStyle(member.type), '--share': share };
  return h('span.tb-portrait', { class: share === 0 ? 'down' : tone, style }, speciesArt(member.species_id));
}

/** @param {Step} step */
function cry({ kind, amount, critical, matchup, figure, stages }) {
  if (kind === 'damaged' || kind === 'poison_damage') {
    const remark = critical
      ? 'Critical!'
      : { vulnerable: 'Strong!', resisted: 'Resisted', neutral: '' }[matchup ?? 'neutral'];
    return h('span.tb-cry.harm', { class: matchup }, signed(-(amount ?? 0)), remark && h('small', remark));
  }
  if (kind === 'healed' || kind === 'drained') return h('span.tb-cry.help', signed(amount ?? 0));
  const words = figure ? `${figure} ${signed(stages ?? 0)}` : CRIES[kind];
  return words && h('span.tb-cry', words);
}

/**
 * @param {Scene} scene
 * @param {Side} side
 */
function stand({ battle, teams, steps, beat, playing }, side) {
  const member = activeOf(teams[side]);
  const own = steps.filter((step) => step.side === side);
  const attacks = steps.some(({ kind }) => ['damaged', 'missed', 'blocked'].includes(kind));
  const acts = own.map(({ kind }) => (kind === 'moved' && attacks ? 'attacking' : kind));
  const states = [
    member.hit_points === 0 && 'fallen',
    !playing && battle.ending === 'caught' && side === 'opponent' && 'held',
  ];
  return h(
    'div.tb-stand',
    { style: typeStyle(member.type), 'aria-hidden': 'true' },
    h(
      'div.tb-actor',
      { key: beat, class: [...acts, ...states].filter(Boolean).join(' ') },
      speciesArt(member.species_id),
    ),
    h('div.tb-cries', { key: beat }, own.map(cry)),
  );
}

/**
 * @param {Scene} scene
 * @param {Side} side
 */
function plate({ battle, teams, near, playing }, side) {
  const lineup = teams[side];
  const member = activeOf(lineup);
  const { name, type, level, hit_points, max_hit_points, stages, poisoned } = member;
  const isOpen = playing || battle.status === 'active';
  const foe = activeOf(teams[otherSide(side)]);
  const isAfraid = side === near && foe.hit_points > 0 && matchUpsOf(type).fears.includes(foe.type);
  const conditions = hit_points > 0 && [
    isOpen && speedOf(lineup) > speedOf(teams[otherSide(side)]) && h('span.tag', 'Faster'),
    isOpen && isAfraid && h('span.tag.alarm', `Fears ${typeName(foe.type)}`),
    poisoned && h('span.tag.violet', 'Poisoned'),
    FIGURES.filter((figure) => stages[figure] !== 0).map((figure) =>
      h('span.tag', { class: stages[figure] > 0 ? 'green' : 'alarm' }, `${figure} ${signed(stages[figure])}`),
    ),
  ];
  return h(
    'div.tb-plate',
    h('h2', h('bdi', name), typeTag(type)),
    h(
      'div',
      { key: lineup.active },
      meter({
        label: `Level ${level}`,
        name: `Hit points of ${name}`,
        value: hit_points,
        max: max_hit_points,
        tone: healthOf(member).tone,
      }),
    ),
    h('p.tb-conditions', conditions),
  );
}

/**
 * @param {Scene} scene
 * @param {Side} side
 */
function bench({ battle, teams }, side) {
  const { members, active } = teams[side];
  const isWild = battle.region !== null && side === 'opponent';
  const items = members.map((member, index) => {
    const words = `${member.name}, ${typeName(member.type)}, ${member.hit_points} of ${member.max_hit_points}`;
    return h(
      'li',
      { title: words, 'aria-current': index === active && 'true' },
      portrait(member),
      h('span.unseen', words),
    );
  });
  return h('div.tb-bench', !isWild && h('ul', items), h('b', h('bdi', isWild ? 'Wild' : battle[side].name)));
}

/** @param {Scene} scene */
export function field(scene) {
  const { battle, near } = scene;
  return h(
    'div.tb-field',
    { class: battle.region && 'wild' },
    [otherSide(near), near].map((side) =>
      h(
        'section.tb-side',
        { class: side === near ? 'near' : 'far', 'aria-label': `${battle[side].name}, the ${side}` },
        h('div.tb-facts', plate(scene, side), bench(scene, side)),
        stand(scene, side),
      ),
    ),
  );
}
