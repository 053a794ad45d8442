// Describes the stakes of a fight or battle in a sentence.

/** @import { FightTerms, Prospect } from '../api/types.js' */
import { formatNumber } from '../ui/format.js';
import { withNouns } from './nouns.js';

/** @type {Record<FightTerms, string>} */
const TERMS = {
  stake: '',
  purse: 'The crowd adds a purse.',
  respite: 'They lost lately, and are spared the stake.',
  friendly: 'Today’s winnings are used up.',
};

/** @param {Prospect} prospect */
const waits = ({ at_once }) => (at_once ? '' : 'It will wait for their answer.');

/** @param {Prospect | undefined} prospect */
export function fightStakes(prospect) {
  if (!prospect) return undefined;
  const { terms, prize, loss } = prospect;
  const sums =
    prize || loss
      ? `Win ${formatNumber(prize)}, or lose ${formatNumber(loss)}.`
      : withNouns('No {wealth} at stake.');
  return [sums, terms && TERMS[terms], waits(prospect)].filter(Boolean).join(' ');
}

/** @param {Prospect | undefined} prospect */
export function battleStakes(prospect) {
  if (!prospect) return undefined;
  const { prize } = prospect;
  return [prize && `Win ${formatNumber(prize)} experience.`, waits(prospect)].filter(Boolean).join(' ');
}
