// Arranges a knockout's matches into a bracket. Slots 2n and 2n + 1 of a round feed slot n of the next.

/** @import { Match, Ref } from '../api/types.js' */

/**
 * A slot in the bracket. If its round has been drawn and it has no match, it is a bye.
 * @typedef {object} Pairing
 * @property {Match | undefined} match
 * @property {(Ref | null)[]} sides Null for a side that is not known yet.
 * @property {Ref | null} through Who goes on to the next round.
 */

/**
 * @param {Match[]} matches
 * @param {number} rounds
 * @param {number} drawn The last round that has been drawn.
 * @returns {Pairing[][]} By round, from the first.
 */
export function bracketOf(matches, rounds, drawn) {
  const placed = new Map(matches.map((match) => [`${match.round} ${match.slot}`, match]));
  /** @type {Pairing[][]} */
  const bracket = [];
  for (let round = 1; round <= rounds; round++) {
    const feeders = bracket.at(-1);
    /** @type {(slot: number) => Pairing} */
    const pairing = (slot) => {
      const match = placed.get(`${round} ${slot}`);
      if (match) return { match, sides: [match.challenger, match.opponent], through: match.winner };
      const sides = [0, 1].map((side) => feeders?.[2 * slot + side].through ?? null);
      const present = sides.filter(Boolean);
      return { match, sides, through: round <= drawn && present.length === 1 ? present[0] : null };
    };
    bracket.push(Array.from({ length: 2 ** (rounds - round) }, (_, slot) => pairing(slot)));
  }
  // A bye has no match record, so its entrant is inferred from the next round.
  for (let round = rounds - 1; round > 0; round--) {
    bracket[round - 1].forEach((pairing, slot) => {
      if (pairing.match) return;
      const next = bracket[round][slot >> 1];
      pairing.through ??= next.sides[slot % 2];
      if (round > 1 && pairing.through) nameTheBye(pairing, bracket[round - 2].slice(2 * slot, 2 * slot + 2));
    });
  }
  return bracket;
}

/**
 * An entrant with two byes in a row came from the feeder slot that had no match.
 * @param {Pairing} pairing
 * @param {Pairing[]} feeders
 */
function nameTheBye(pairing, feeders) {
  if (!pairing.sides.some(Boolean))
    pairing.sides = feeders.map(({ match }) => (match ? null : pairing.through));
}
