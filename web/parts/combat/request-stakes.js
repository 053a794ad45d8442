// What accepting each of the challenges on screen would put at stake.

/** @import { Challenge, Prospect } from '../../api/types.js' */
import { secondsUntil } from '../../api/clock.js';
import { Live, mentions } from '../../state/live.js';
import { readRequestStakes } from '../../state/prospects.js';
import { session } from '../../state/session.js';
import { fightStakes } from './stakes.js';

/** @param {Challenge} challenge */
const pairOf = ({ challenger, opponent }) => `${opponent.id} ${challenger.id}`;

/**
 * @param {Challenge[]} challenges
 * @returns {Promise<Record<string, Prospect>>} By pair.
 */
async function readStakes(challenges) {
  /** @type {Record<string, Prospect>} */
  const found = {};
  for (const [own, requests] of Map.groupBy(challenges, ({ opponent }) => opponent.id)) {
    const ids = [...new Set(requests.map(({ challenger }) => challenger.id))];
    for (const prospect of await readRequestStakes(own, ids))
      found[`${own} ${prospect.opponent.id}`] = prospect;
  }
  return found;
}

/**
 * Call the result while drawing, with the challenges that the player may accept.
 * @param {AbortSignal} signal
 */
export function requestStakes(signal) {
  /** @type {Challenge[]} */
  let asked = [];
  const live = new Live(
    signal,
    () => readStakes(asked),
    (event, stakes) => mentions(event, [stakes, session.player?.id]),
  );
  /** @param {Prospect} prospect */
  const isOutdated = ({ purse_at }) => purse_at && secondsUntil(purse_at) <= 0;

  /** @param {Challenge[]} challenges */
  return (challenges) => {
    const isChanged = challenges.map(pairOf).join() !== asked.map(pairOf).join();
    asked = challenges;
    if (isChanged || Object.values(live.value ?? {}).some(isOutdated)) live.refreshSoon();
    return (/** @type {Challenge} */ challenge) => {
      const prospect = live.value?.[pairOf(challenge)];
      return prospect && fightStakes(prospect, 'You');
    };
  };
}
