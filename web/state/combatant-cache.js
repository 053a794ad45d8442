// A cache of fighters and creatures. An emblem needs a kind or type, which refs and leaderboard rows lack, so
// each combatant is fetched once.

/** @import { Combatant, Ref } from '../api/types.js' */
import { readIfThere } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { redraw } from '../ui/redraw.js';
import { about, listen, onErasure } from './live.js';
import { onReset } from './reset.js';

const MAX_KNOWN = 1000;
const RETRY_MS = 10_000;

/** @type {Map<string, Combatant | null>} */
const cache = new Map();
onReset(() => cache.clear());

const forEver = new AbortController().signal;
onErasure(forEver, () => {
  cache.clear();
  redraw();
});
// An entry holds its owner's name.
listen(forEver, {
  onEvent(event) {
    if (event.type !== 'player.updated') return;
    for (const [key, one] of cache) if (about(one?.owner?.id)(event)) cache.delete(key);
    redraw();
  },
});

/**
 * Null while loading, or if the combatant was deleted. Its figures are never refreshed.
 * @param {'fighters' | 'creatures'} collection
 * @param {Ref} ref
 */
export function cachedCombatant(collection, { id, name }) {
  // Evolution changes a creature's name along with its type, so the name is part of the key.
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
