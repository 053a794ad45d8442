// Why an action would not work now, in a sentence; null where nothing is known against it.
// This only spares the player a refusal. The server decides.

/** @import { Challenge, Combatant, Fighter } from '../api/types.js' */
import { secondsUntil } from '../api/clock.js';
import { timeLeft } from '../ui/format.js';
import { isCreature, nameOf } from './words.js';

/** @type {Record<string, string>} */
const BLOCKS = {
  traveling: 'Not while one of them is traveling.',
  no_wealth: 'One of them has no wealth to stake.',
  cooldown: 'These two sides met a moment ago, and must wait for a rematch.',
};

/** @param {Combatant} one */
const away = (one) => (!isCreature(one) && one.traveling ? `${one.name} is traveling.` : null);
/** @param {Combatant} one */
const engaged = (one) => (one.battle_id ? `${nameOf(one)} is in a battle.` : null);
/** @param {Combatant} one */
const down = (one) => (one.incapacitated ? `${nameOf(one)} is incapacitated.` : null);
/** @param {Fighter} one */
const broke = (one) => (one.wealth === 0 ? `${one.name} has no wealth to stake.` : null);

/** @param {Challenge} challenge */
export function whyNotAccept({ blocked_by }) {
  return blocked_by && (BLOCKS[blocked_by] ?? `Not now: ${blocked_by.replaceAll('_', ' ')}.`);
}

/** @param {Challenge} challenge */
export function whyNotWithdraw({ withdrawable, challenger }) {
  return withdrawable ? null : `${challenger.name} must fight someone else first.`;
}

/**
 * @param {Fighter} mine
 * @param {Fighter} rival
 */
export function whyNotChallenge(mine, rival) {
  return away(mine) ?? broke(mine) ?? broke(rival);
}

/** @param {Combatant[]} sides */
export function whyNotBattle(sides) {
  return [...sides.map(away), ...sides.map(engaged)].find(Boolean) ?? null;
}

/**
 * For a blow outside a battle.
 * @param {Combatant[]} sides
 */
export function whyNotAmbush(sides) {
  return [...sides.map(away), ...sides.map(down), ...sides.map(engaged)].find(Boolean) ?? null;
}

/**
 * For travel, training and the like.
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
