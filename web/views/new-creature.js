// The form for a new creature, with a preview of each type that it can evolve into.

/** @import { CreatureType } from '../api/types.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { creaturePortrait } from '../art/creature.js';
import { emblemFrame } from '../art/emblem.js';
import { lettersOf, matchUpsOf, offeredTypes, typeName } from '../game/creature-types.js';
import { withNouns } from '../game/nouns.js';
import { STAT_COST, randomCreature } from '../game/random-defaults.js';
import { isCatalogOnly } from '../game/species.js';
import { typeTag } from '../parts/combatants/card.js';
import { create, creationPage } from '../parts/combatants/create.js';
import { meter } from '../parts/common/meter.js';
import { whyNot } from '../state/actions.js';
import { isAdmin } from '../state/session.js';
import { world } from '../state/world.js';
import { h } from '../ui/dom.js';
import { Form } from '../ui/form.js';
import { formatNumber } from '../ui/format.js';
import { wildsPage } from './wilds/index.js';

const LISTS = new Intl.ListFormat('en');
const NUMBER = { type: 'number', min: 0 };

/** @type {ViewFactory} */
export function newCreature(visit) {
  if (isCatalogOnly()) return wildsPage(visit);
  const { evolution, ...figures } = randomCreature(world.rules);
  const form = new Form('creature', {
    ...Object.fromEntries(Object.entries(figures).map(([field, value]) => [`/${field}`, value])),
    '/nickname': '',
    '/evolution/type': evolution.type ?? '',
    '/evolution/species': evolution.species,
    '/evolution/level': evolution.level,
  });
  const run = () => create('/creatures', creatureOf(form));
  return {
    title: () => withNouns('A new {creature}'),
    draw: () =>
      creationPage(
        withNouns('A new {creature}'),
        'It gains levels by winning, and on evolving gains a type and a special attack.',
        form.draw(
          { label: withNouns('Create the {creature}'), run, whyNot: whyNot(null, 'create_creature') },
          statFields(form),
          evolutionFields(form),
        ),
      ),
  };
}

/** @param {Form} form */
function creatureOf(form) {
  const evolved = form.text('/evolution/species').trim();
  return {
    species: form.text('/species'),
    nickname: form.text('/nickname') || null,
    max_hit_points: form.number('/max_hit_points'),
    attack: form.number('/attack'),
    defense: form.number('/defense'),
    experience_value: form.number('/experience_value'),
    evolution: evolved
      ? {
          level: form.number('/evolution/level'),
          species: evolved,
          type: form.text('/evolution/type') || null,
        }
      : null,
  };
}

/** @param {Form} form */
function statFields(form) {
  const budget = isAdmin() ? 0 : world.rules.entry.creature_budget;
  const { max_hit_points, attack, defense } = creatureOf(form);
  const spent = (max_hit_points ?? 0) + STAT_COST * ((attack ?? 0) + (defense ?? 0));
  return [
    h(
      'div.fields.even',
      form.field('/species', 'Species'),
      form.field('/nickname', 'Nickname', { hint: 'If you like.' }),
    ),
    h(
      'div.fields.even',
      form.field('/max_hit_points', 'Hit points', NUMBER),
      form.field('/attack', 'Attack', NUMBER),
      form.field('/defense', 'Defense', NUMBER),
      form.field('/experience_value', 'Worth', { ...NUMBER, hint: 'Experience for its victor.' }),
    ),
    budget > 0 && [
      meter({ label: 'Points spent', value: spent, max: budget, tone: spent > budget ? 'dire' : 'gilt' }),
      h('p.hint', `A hit point costs 1. A point of attack or defense costs ${STAT_COST}.`),
    ],
  ];
}

/** @param {Form} form */
function evolutionFields(form) {
  const { entry, creatures } = world.rules;
  const level = {
    ...NUMBER,
    min: entry.min_evolution_level,
    hint: `Levels end at ${formatNumber(creatures.max_level)}.`,
  };
  return h(
    'fieldset.stack',
    h('legend', 'Evolution'),
    h(
      'div.fields',
      form.field('/evolution/species', 'Evolves into', {
        hint: 'Its first letter gives the type. Left empty, it never evolves.',
      }),
      form.field('/evolution/level', 'At level', level),
      form.select('/evolution/type', 'Type', [['', 'By its letter'], ...typeOptions()], {
        hint: 'For a name whose first letter gives none.',
      }),
    ),
    h('ul.types', offeredTypes().map(typePreview)),
  );
}

/** @returns {[string, string][]} */
function typeOptions() {
  return offeredTypes().map((type) => [type, typeName(type)]);
}

/** @param {CreatureType} type */
function typePreview(type) {
  const { resists, fears } = matchUpsOf(type);
  const letters = lettersOf(type);
  /** @param {CreatureType[]} types */
  const names = (types) => LISTS.format(types.map(typeName)) || 'nothing';
  const matchUps = h('small', `Resists ${names(resists)}, fears ${names(fears)}`);
  return h(
    'li.who',
    emblemFrame(creaturePortrait('glimpse', type)),
    h('p', letters && `${letters}: `, typeTag(type), matchUps),
  );
}
