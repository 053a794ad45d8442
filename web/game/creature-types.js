// The four creature types, with their strengths and weaknesses. They are the same in every ruleset.

/** @import { CreatureType, Effect } from '../api/types.js' */

/** @type {Record<CreatureType, {name: string, from: string, to: string, resists: CreatureType, fears: CreatureType}>} */
export const TYPES = {
  light: { name: 'Light', from: 'A', to: 'F', resists: 'tech', fears: 'dark' },
  dark: { name: 'Dark', from: 'G', to: 'L', resists: 'nature', fears: 'light' },
  nature: { name: 'Nature', from: 'M', to: 'R', resists: 'dark', fears: 'tech' },
  tech: { name: 'Tech', from: 'S', to: 'Z', resists: 'light', fears: 'nature' },
};

/**
 * @param {CreatureType} attacker
 * @param {CreatureType | null} target
 * @returns {Effect}
 */
export function effectOf(attacker, target) {
  if (attacker === target) return 'same_type';
  if (target && TYPES[target].resists === attacker) return 'resisted';
  if (target && TYPES[target].fears === attacker) return 'vulnerable';
  return 'neutral';
}
