// Says what a fight or a battle puts at stake, and afterwards why it paid what it did.

/** @import { Combatant, Fight, Fighter, Prospect } from '../../api/types.js' */
/** @import { Child } from '../../ui/dom.js' */
import { term } from '../common/term.js';
import { world } from '../../state/world.js';
import { h } from '../../ui/dom.js';
import { duration, formatNumber, timeLeft } from '../../ui/format.js';
import { keepsRequests } from '../../game/labels.js';
import { countOf, withNouns } from '../../game/nouns.js';

/** @param {Child[]} some */
const sentences = (...some) => some.filter(Boolean).map((sentence, index) => [index > 0 && ' ', sentence]);

const dailyCap = () => term('cap', 'daily cap');

/** @param {Prospect} prospect */
function amounts({ prize, loss }) {
  if (prize === 0 && loss === 0) return withNouns('No {wealth} at stake.');
  const [win, lose] = [prize, loss].map((amount) => (amount > 0 ? formatNumber(amount) : 'nothing'));
  return `Win ${win}, or lose ${lose}.`;
}

/** @param {Prospect} prospect */
function whyThePrize({ if_won, purse_at }) {
  if (!if_won) return null;
  const { terms, purse, upset, shortfall } = if_won;
  if (terms === 'friendly') return ['You have reached your ', dailyCap(), '.'];
  return sentences(
    upset && ['A win would be an ', term('upset'), '.'],
    purse > 0 && ['A win includes a ', term('purse'), ` of ${formatNumber(purse)}.`],
    purse_at && ['You two have no ', term('purse'), ` again for ${timeLeft(purse_at)}.`],
    shortfall === 'poverty' && 'They cannot pay the whole stake.',
    shortfall === 'allowance' && ['Your ', dailyCap(), ' allows no more.'],
  );
}

/** @param {Prospect} prospect */
function whyTheLoss({ if_lost, loss }) {
  if (!if_lost) return null;
  const { terms, upset, shortfall } = if_lost;
  if (terms === 'friendly') return ['They have reached their ', dailyCap(), '.'];
  if (shortfall === 'allowance') return ['They are near their ', dailyCap(), '.'];
  const { wealth_floor } = world.rules.fights;
  if (loss === 0 && wealth_floor > 0) return `A loser keeps the last ${countOf(wealth_floor, 'wealth')}.`;
  return upset && ['A loss would be an ', term('upset'), '.'];
}

/**
 * @param {Prospect} prospect
 * @param {'They' | 'You'} challenged Only the side that is challenged can have a respite.
 */
export function fightStakes(prospect, challenged = 'They') {
  if (prospect.terms === 'respite')
    return sentences(amounts(prospect), [`${challenged} lost lately, and have a `, term('respite'), '.']);
  const reasons = [whyThePrize(prospect), whyTheLoss(prospect)];
  return sentences(amounts(prospect), ...reasons.filter((reason) => reason && reason.length > 0));
}

/**
 * @param {Combatant} own
 * @param {Prospect | undefined} prospect
 */
export function battleStakes(own, prospect) {
  const { turn_seconds } = world.rules.battles;
  const clock = turn_seconds > 0 && !prospect?.opponent.house && `Each turn has ${duration(turn_seconds)}.`;
  if (!('species' in own)) return sentences(withNouns('No {wealth} or rating at stake.'), clock);
  if (!prospect || !('species' in prospect.opponent)) return sentences(clock);
  const { prize, opponent } = prospect;
  return sentences(
    `Win ${prize > 0 ? formatNumber(prize) : 'no'} experience. Losing costs none.`,
    prize < opponent.experience_value && ['Your ', dailyCap(), ' allows no more.'],
    clock,
  );
}

/**
 * @param {Fight} fight
 * @param {(Fighter | undefined)[]} fighters The challenger and the opponent just after it, if they are known.
 * @returns {Child[]} A sentence for each reason.
 */
export function fightReasons({ terms, prize, loss, purse, upset, shortfall, winner, loser }, fighters) {
  const [won, lost] = [winner, loser].map(({ name }) => h('bdi', name));
  if (terms === 'respite')
    return [['Nothing is at stake for one who is challenged during a ', term('respite'), '.']];
  if (terms === 'friendly')
    return [[won, '’s player had reached the ', dailyCap(), ', so nothing was paid.']];
  const [challenger, opponent] = fighters;
  const { purse: offered, purse_seconds, wealth_floor } = world.rules.fights;
  const accepted = opponent?.id === winner.id && keepsRequests(opponent) && !opponent.auto_accept;
  const isOwn = opponent?.owner && opponent.owner.id === challenger?.owner?.id;
  const isWithheld = accepted && !isOwn && offered > 0 && purse_seconds > 0 && purse === 0;
  const fromTheCrowd = prize - (purse ?? 0) - loss;
  const keeps = wealth_floor > 0 ? `, as a loser keeps the last ${countOf(wealth_floor, 'wealth')}` : '';
  return [
    upset && ['A win over a higher rank is an ', term('upset'), ', which has its own stake.'],
    purse
      ? [won, ' accepted the request, and so also won a ', term('purse'), ` of ${formatNumber(purse)}.`]
      : null,
    isWithheld &&
      shortfall !== 'allowance' && [
        'There was no ',
        term('purse'),
        `: the same two players have one only once in ${duration(purse_seconds)}.`,
      ],
    shortfall === 'poverty' && [lost, ' could not pay the whole ', term('stake'), `${keeps}.`],
    shortfall === 'allowance' && ['That was all that the ', dailyCap(), ' had left.'],
    fromTheCrowd > 0 && [lost, ` could not pay it all, so the crowd added ${formatNumber(fromTheCrowd)}.`],
  ].filter(Boolean);
}
