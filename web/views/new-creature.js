// The form for a creature, with a glimpse of what it will become.

/** @import { Opener } from '../ui/router.js' */
import { beast } from '../art/beast.js';
import { framed } from '../art/emblem.js';
import { TYPES, typeOfSpecies } from '../game/creature-types.js';
import { RATING_COST, rollCreature } from '../game/newcomers.js';
import { typeTag } from '../parts/card.js';
import { create, creationPage } from '../parts/entry.js';
import { meter } from '../parts/meter.js';
import { world } from '../state/world.js';
import { h } from '../ui/dom.js';
import { Form } from '../ui/form.js';

const NUMBER = { type: 'number', min: 0 };
const LETTERS = Object.values(TYPES).map(({ from, to, name }) => `${from} to ${to} is ${name.toLowerCase()}`);

/** @type {Opener} */
export function newCreature() {
  const { evolution, ...figures } = rollCreature(world.rules);
  const form = new Form('creature', {
    ...Object.fromEntries(Object.entries(figures).map(([field, value]) => [`/${field}`, value])),
    '/evolution/species': evolution.species,
    '/evolution/level': evolution.level,
  });
  const deed = () => create('/creatures', creatureOf(form));
  return {
    title: () => 'A new creature',
    draw: () =>
      creationPage(
        'A new creature',
        'It gains levels by winning, and on evolving gains a type and a special attack.',
        form.draw({ label: 'Create the creature', deed }, figureFields(form), evolutionFields(form)),
      ),
  };
}

/** @param {Form} form */
function creatureOf(form) {
  const evolved = form.text('/evolution/species').trim();
  return {
    species: form.text('/species'),
    max_hit_points: form.number('/max_hit_points'),
    attack: form.number('/attack'),
    defense: form.number('/defense'),
    experience_value: form.number('/experience_value'),
    evolution: evolved ? { level: form.number('/evolution/level'), species: evolved } : null,
  };
}

/** @param {Form} form */
function figureFields(form) {
  const budget = world.rules.entry.creature_budget;
  const { max_hit_points, attack, defense } = creatureOf(form);
  const spent = (max_hit_points ?? 0) + RATING_COST * ((attack ?? 0) + (defense ?? 0));
  return [
    form.field('/species', 'Species'),
    h(
      'div.fields.even',
      form.field('/max_hit_points', 'Hit points', NUMBER),
      form.field('/attack', 'Attack', NUMBER),
      form.field('/defense', 'Defense', NUMBER),
      form.field('/experience_value', 'Worth', { ...NUMBER, hint: 'Experience for its victor.' }),
    ),
    budget > 0 && [
      meter({ label: 'Points spent', value: spent, max: budget, tone: spent > budget ? 'dire' : 'gilt' }),
      h('p.hint', `A hit point costs 1. A point of attack or defense costs ${RATING_COST}.`),
    ],
  ];
}

/** @param {Form} form */
function evolutionFields(form) {
  const evolved = form.text('/evolution/species').trim();
  const type = typeOfSpecies(evolved);
  const fate = type
    ? [
        'It will be ',
        typeTag(type),
        ', resist ',
        typeTag(TYPES[type].resists),
        ' and fear ',
        typeTag(TYPES[type].fears),
      ]
    : evolved
      ? 'Begin with a letter from A to Z to see its type.'
      : 'With no evolved species, it will never evolve.';
  return h(
    'fieldset.stack',
    h('legend', 'Evolution'),
    h(
      'div.fields',
      form.field('/evolution/species', 'Evolves into', { hint: `By first letter: ${LETTERS.join(', ')}.` }),
      form.field('/evolution/level', 'At level', { ...NUMBER, min: world.rules.entry.min_evolution_level }),
    ),
    h('div.notice.who', framed(beast('glimpse', type)), h('p', { role: 'status' }, fate)),
  );
}
