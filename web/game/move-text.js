// Describes the catalog's moves and items in words.

/** @import { CatalogItem, CatalogMove, MoveEffect } from '../api/types.js' */
import { pluralize } from '../ui/format.js';

/** @param {number} share */
const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {MoveEffect} effect */
function effectText({ heal, drain, poison, guard, raise, lower, stages }) {
  if (heal) return `heals ${percent(heal)}`;
  if (drain) return `drains ${percent(drain)} of the damage`;
  if (poison) return `poisons for ${percent(poison)} a turn`;
  if (guard) return 'guards for the turn';
  return raise ? `own ${raise} +${stages}` : `target’s ${lower} −${stages}`;
}

/** @param {CatalogMove} move */
export function moveText({ power, accuracy, priority, uses, effect }) {
  const text = [
    power > 0 && `power ${power}`,
    accuracy < 1 && `hits ${percent(accuracy)}`,
    effect && effectText(effect),
    priority !== 0 && (priority > 0 ? 'goes early' : 'goes late'),
    uses && pluralize(uses, 'use'),
  ]
    .filter(Boolean)
    .join(' · ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {CatalogItem} item */
export function itemText({ description, effect }) {
  if (description) return description;
  if (effect?.heal) return `Heals ${percent(effect.heal)} in the wilds.`;
  return effect?.catch ? `Catches, with a strength of ${effect.catch}.` : '';
}
