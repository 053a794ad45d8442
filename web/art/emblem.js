// The emblem of a fighter or creature. It always stands beside a name, so screen readers skip it.

/** @import { Combatant, Ref } from '../api/types.js' */
/** @import { Child } from '../ui/dom.js' */
import { isCreature } from '../game/words.js';
import { likeness } from '../state/likeness.js';
import { h } from '../ui/dom.js';
import { beast } from './beast.js';
import { blankShield, shield } from './shield.js';

/** @param {Child} picture */
export function framed(picture) {
  return h('svg.emblem', { viewBox: '0 0 100 100', 'aria-hidden': true }, picture);
}

/** @param {Combatant | null} one */
export function emblem(one) {
  if (!one) return framed(blankShield());
  if (isCreature(one)) return framed(beast(one.id, one.type));
  // One of the house sends a double to a battle, with the same name and another id.
  return framed(shield(one.house ? one.name : one.id, one.kind));
}

/**
 * @param {'fighters' | 'creatures'} sort
 * @param {Ref} ref
 */
export function emblemOfRef(sort, ref) {
  const known = likeness(sort, ref);
  return !known && sort === 'creatures' ? framed(beast(ref.id, null)) : emblem(known);
}
