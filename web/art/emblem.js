// The emblem (picture) of a fighter or creature. It is always beside a name, so screen readers skip it.

/** @import { Combatant, Ref } from '../api/types.js' */
/** @import { Child } from '../ui/dom.js' */
import { isCreature } from '../game/labels.js';
import { cachedCombatant } from '../state/combatant-cache.js';
import { h } from '../ui/dom.js';
import { creaturePortrait } from './creature.js';
import { blankShield, shield } from './shield.js';
import { speciesArt } from './species.js';

/** @param {Child} picture */
export function emblemFrame(picture) {
  return h('svg.emblem', { viewBox: '0 0 100 100', 'aria-hidden': true }, picture);
}

/** @param {Combatant | null} one */
export function emblem(one) {
  if (!one) return emblemFrame(blankShield());
  if (isCreature(one) && one.species_id) return h('span.emblem', speciesArt(one.species_id));
  if (isCreature(one)) return emblemFrame(creaturePortrait(one.id, one.type));
  // A house fighter battles as a temporary copy with the same name and another id, so seed by name.
  return emblemFrame(shield(one.house ? one.name : one.id, one.kind));
}

/**
 * @param {'fighters' | 'creatures' | 'teams'} collection
 * @param {Ref} ref
 */
export function emblemOfRef(collection, ref) {
  if (collection === 'teams') return emblemFrame(shield(ref.id, 'fighter'));
  const known = cachedCombatant(collection, ref);
  return !known && collection === 'creatures' ? emblemFrame(creaturePortrait(ref.id, null)) : emblem(known);
}
