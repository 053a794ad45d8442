// What a team battle has at stake.

/** @import { Battle } from '../../api/types.js' */
import { world } from '../../state/world.js';
import { duration } from '../../ui/format.js';
import { term } from '../common/term.js';

/** For a battle between two players' teams. */
export function ratedStakes() {
  const { battles, teams } = world.rules;
  return [
    'The winner takes ',
    term('team battle', 'rating'),
    ' from the loser, and more for beating a higher-rated team. Nothing else is at stake.',
    battles.turn_seconds > 0 &&
      ` Each turn has ${duration(battles.turn_seconds)}. If it runs out, the server chooses for you, and twice in a row loses the battle.`,
    teams.level > 0 && ` Every member battles at level ${teams.level}.`,
  ];
}

/**
 * In a few words, for a battle that is not in the wilds.
 * @param {Battle} battle
 */
export function stakesOf({ rated, tournament_id }) {
  if (tournament_id) return 'This counts in the tournament.';
  return rated ? 'Rating is at stake.' : 'Nothing is at stake.';
}
