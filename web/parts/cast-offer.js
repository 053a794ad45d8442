// The button that adds the sample cast, for as long as the world could do with it.

import { addCast, castIsWanted, mayAddCast } from '../game/cast.js';
import { Live } from '../state/live.js';
import { actionButton } from '../ui/action.js';
import { report } from './ledger.js';

const PAUSE_MS = 1500;

/** @param {AbortSignal} until */
export function castOffer(until) {
  const wanted = new Live(
    until,
    castIsWanted,
    ({ type }, still) => still && type === 'fighter.created',
    PAUSE_MS,
  );
  const deed = async () => {
    await addCast();
    report('Added a sample cast.');
  };
  return () =>
    wanted.value && mayAddCast() && actionButton({ name: 'cast', label: 'Add a sample cast', deed });
}
