// What the page reads from a team battle's public state, and its words for moves.

/** @import { Battle, Figure, HeldMove, Lineup, Side } from '../api/types.js' */

/** A longer wait, such as the day that the house allows, is not shown as a clock. */
export const CLOCK_SECONDS = 3600;
/** @type {Side[]} */
export const SIDES = ['challenger', 'opponent'];
/** @type {Figure[]} */
export const FIGURES = ['attack', 'defense', 'speed'];

/**
 * @param {Side} side
 * @returns {Side}
 */
export const otherSide = (side) => (side === 'challenger' ? 'opponent' : 'challenger');

/** @param {Lineup} lineup */
export const activeOf = ({ members, active }) => members[active];

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {number} number */
export const signed = (number) => `${number < 0 ? '−' : '+'}${Math.abs(number)}`;

/**
 * Whether the battle waits for this side. While one side replaces a member, the other has no choice.
 * @param {Battle} battle
 * @param {Side} side
 */
export function hasToChoose({ status, teams }, side) {
  if (status !== 'active' || !teams || teams[side].has_chosen) return false;
  return activeOf(teams[side]).hit_points === 0 || activeOf(teams[otherSide(side)]).hit_points > 0;
}

/**
 * The active member's speed, with its stages.
 * @param {Lineup} lineup
 */
export function speedOf(lineup) {
  const { speed, stages } = activeOf(lineup);
  return stages.speed < 0 ? (speed * 2) / (2 - stages.speed) : (speed * (2 + stages.speed)) / 2;
}

/**
 * What a move does apart from damage, in a few words each.
 * @param {HeldMove} move
 */
export function traitsOf({ accuracy, priority, effect, uses_left }) {
  const { heal, drain, raise, lower, stages = 0, poison, guard } = effect ?? {};
  return [
    heal && `heals ${percent(heal)}`,
    drain && `drains ${percent(drain)}`,
    raise && `own ${raise} ${signed(stages)}`,
    lower && `foe’s ${lower} ${signed(-stages)}`,
    poison && `poisons ${percent(poison)} a turn`,
    guard && 'guards',
    accuracy < 1 && `hits ${percent(accuracy)}`,
    priority !== 0 && (priority > 0 ? 'goes first' : 'goes last'),
    uses_left !== null && `${uses_left} left`,
  ].filter((trait) => typeof trait === 'string');
}
