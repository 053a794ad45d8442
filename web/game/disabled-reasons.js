// Each function returns a sentence that says why an action is unavailable, or null if no reason is known.
// They only describe the server's codes and public state. The server enforces the rules.

/** @import { Challenge, Combatant, Fighter, Prospect } from '../api/types.js' */
import { secondsUntil } from '../api/clock.js';
import { timeLeft } from '../ui/format.js';
import { nameOf } from './labels.js';
import { withNouns } from './nouns.js';

/** @type {Record<string, string>} */
const BLOCKS = {
  traveling: 'Not while one of them is traveling.',
  no_wealth: 'One of them has no {wealth} to stake.',
  cooldown: 'These two sides met a moment ago, and must wait for a rematch.',
  same_owner: 'One player’s own may not meet.',
  in_battle: 'One of them is in a battle.',
  duplicate_battle: 'It has been proposed already.',
  opponent_suspended: 'Their player is suspended.',
  suspended: 'You are suspended.',
  world_closed: 'The world is frozen.',
};

/** @param {Combatant} one */
const engaged = (one) => (one.battle_id ? `${nameOf(one)} is in a battle.` : null);

/** @param {{blocked_by: string | null}} contest */
export function whyNotAccept({ blocked_by }) {
  return blocked_by && withNouns(BLOCKS[blocked_by] ?? `Not now: ${blocked_by.replaceAll('_', ' ')}.`);
}

/** @param {Pick<Prospect, 'blocked_by' | 'retry_at'> | undefined} prospect */
export function whyNotMeet(prospect) {
  if (!prospect) return null;
  const { blocked_by, retry_at } = prospect;
  return blocked_by === 'cooldown' && retry_at
    ? `A rematch in ${timeLeft(retry_at)}.`
    : whyNotAccept(prospect);
}

/** @param {Challenge} challenge */
export function whyNotWithdraw({ withdrawable, challenger }) {
  return withdrawable ? null : `${challenger.name} must fight someone else first.`;
}

/**
 * For actions that are blocked only by being in a battle, such as travel and training.
 * @param {Combatant} one
 */
export function whyNotFree(one) {
  return engaged(one);
}

/** @param {Combatant} one */
export function whyNotRest(one) {
  return engaged(one) ?? (one.hit_points === one.max_hit_points ? 'Already at full strength.' : null);
}

/** @param {Fighter} wizard */
export function whyNotPrepare(wizard) {
  return wizard.spell_prepared ? 'A spell is ready.' : null;
}

/** @param {Fighter} knight */
export function whyNotReturn({ can_return_at }) {
  return can_return_at && secondsUntil(can_return_at) > 0 ? `Can return in ${timeLeft(can_return_at)}` : null;
}
