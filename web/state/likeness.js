// A ref or a leaderboard row says nothing of kind or type, which an emblem needs. This finds out, once.

/** @import { Combatant, Ref } from '../api/types.js' */
import { readIfThere } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { redraw } from '../ui/screen.js';
import { whenAfresh } from './afresh.js';

const MOST_KNOWN = 1000;
const RETRY_MS = 10_000;

/** @type {Map<string, Combatant | null>} */
const known = new Map();
whenAfresh(() => known.clear());

/**
 * Null until it has been read, and for one who is gone. Its figures are not kept current.
 * @param {'fighters' | 'creatures'} sort
 * @param {Ref} ref
 */
export function likeness(sort, { id, name }) {
  // A creature's name changes when its type does.
  const key = `${id} ${name}`;
  if (!known.has(key)) {
    if (known.size >= MOST_KNOWN) known.clear();
    known.set(key, null);
    readIfThere(`/${sort}/${id}`).then(
      (combatant) => {
        known.set(key, combatant);
        redraw();
      },
      (error) => asProblem(error).passing && setTimeout(() => known.delete(key), RETRY_MS),
    );
  }
  return known.get(key) ?? null;
}
