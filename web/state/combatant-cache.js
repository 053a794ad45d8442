// A ref or a leaderboard row says nothing of kind or type, which an emblem needs. This finds out, once.

/** @import { Combatant, Ref } from '../api/types.js' */
import { readIfThere } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { redraw } from '../ui/redraw.js';
import { onReset } from './reset.js';

const MAX_KNOWN = 1000;
const RETRY_MS = 10_000;

/** @type {Map<string, Combatant | null>} */
const cache = new Map();
onReset(() => cache.clear());

/**
 * Null until it has been read, and for one who is gone. Its figures are not kept current.
 * @param {'fighters' | 'creatures'} collection
 * @param {Ref} ref
 */
export function cachedCombatant(collection, { id, name }) {
  // A creature's name changes when its type does.
  const key = `${id} ${name}`;
  if (!cache.has(key)) {
    if (cache.size >= MAX_KNOWN) cache.clear();
    cache.set(key, null);
    readIfThere(`/${collection}/${id}`).then(
      (combatant) => {
        cache.set(key, combatant);
        redraw();
      },
      (error) => asProblem(error).passing && setTimeout(() => cache.delete(key), RETRY_MS),
    );
  }
  return cache.get(key) ?? null;
}
