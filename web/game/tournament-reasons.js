// Says what a tournament has at stake, and why it ranked and paid its entrants as it did.

/** @import { Page, Standing, Tournament } from '../api/types.js' */
import { formatNumber } from '../ui/format.js';
import { countOf, withNouns } from './nouns.js';
import { ordinal } from './tournament-labels.js';

/**
 * @param {Tournament} tournament
 * @param {number} amount
 */
export function prizeText({ kind }, amount) {
  return kind === 'fighters' ? countOf(amount, 'wealth') : `${formatNumber(amount)} experience`;
}

/** @param {Tournament} tournament */
export function entryStakes(tournament) {
  const [first] = tournament.prizes;
  const prize = first > 0 ? ` First place wins ${prizeText(tournament, first)}.` : '';
  return withNouns('Entering is free, and a lost match costs no {wealth} or rating.') + prize;
}

/**
 * What a tournament counts to rank those who are level on points, if it counts anything.
 * @param {Tournament} tournament
 */
export function boutNoun({ format, kind, deals }) {
  if (format !== 'round_robin') return null;
  return kind === 'fighters' ? 'bout' : deals ? 'battle' : null;
}

/**
 * Why an entry in a paid place got nothing.
 * @param {Tournament} tournament
 * @param {Standing} entry
 * @param {boolean} isHouse
 */
function whyUnpaid({ format, kind }, { points }, isHouse) {
  if (isHouse) return withNouns('The {house} takes no prize');
  if (format === 'ladder' && points === 0) return 'A ladder’s prize takes a win';
  return kind === 'teams' ? 'A team’s prize goes only to members of its own' : null;
}

/**
 * Why an entry was not paid exactly the prize of its rank. Null if it was.
 * @param {Tournament} tournament
 * @param {Page<Standing>} standings
 * @param {Standing} entry
 * @param {boolean} isHouse
 */
export function prizeReason(tournament, { items, next }, entry, isHouse) {
  const { rank, prize, withdrawn } = entry;
  const equals = items.filter((one) => one.rank === rank && !one.withdrawn).length;
  const offered = tournament.prizes.slice(rank - 1, rank - 1 + Math.max(1, equals));
  if (tournament.status !== 'finished' || withdrawn || !offered.some(Boolean)) return null;
  const unpaid = prize === 0 && whyUnpaid(tournament, entry, isHouse);
  if (unpaid) return unpaid;
  if (next && (equals === 0 || items.at(-1)?.rank === rank))
    return prize === offered[0]
      ? null
      : `Those who tie for ${ordinal(rank)} split the prizes of their places`;
  if (equals > 1)
    return `${equals} tie for ${ordinal(rank)}, and split ${offered.map(formatNumber).join(' + ')}`;
  return prize < offered[0] && tournament.kind === 'teams' ? 'Split evenly among its members' : null;
}
