// A knockout's bracket: a tree of its last rounds, and a list of each round before them. A phone stacks the
// rounds, the latest first.

/** @import { Match, Ref } from '../../api/types.js' */
/** @import { Pairing } from '../../game/tournament-bracket.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
import { bracketOf } from '../../game/tournament-bracket.js';
import { boutsWon, hasScore, roundName } from '../../game/tournament-labels.js';
import { isMine } from '../../state/roster.js';
import { h } from '../../ui/dom.js';
import { redraw } from '../../ui/redraw.js';
import { panel } from '../common/layout.js';
import { entrantEmblem, entrantName } from './entrants.js';
import { matchReason, watchLink } from './matches.js';

/** The number of rounds that fit side by side. */
const TREE_ROUNDS = 4;

/**
 * @param {Match} match
 * @param {Ref} side
 */
function score(match, side) {
  const won = match.winner?.id === side.id;
  const shown = hasScore(match) ? boutsWon(match, side) : won && '✓';
  return h('span.score', shown, won && h('span.unseen', ' (won)'));
}

/**
 * @param {TournamentData} data
 * @param {Pairing} pairing
 * @param {{drawn: boolean, pictured: boolean}} round Each emblem costs a request, so long lists omit them.
 */
function pairingBox(data, { match, sides, through }, { drawn, pictured }) {
  /** @param {Ref | null} side */
  const line = (side) => {
    if (!side) return h('p.side.vacant', 'To be decided');
    const fate = match?.winner && (match.winner.id === side.id ? 'victor' : 'beaten');
    return h(
      'p.side',
      { class: [fate, isMine(side) && 'mine'].filter(Boolean).join(' ') },
      pictured && entrantEmblem(data, side),
      entrantName(data, side),
      match && score(match, side),
    );
  };
  if (match || !drawn)
    return h('div.tie', sides.map(line), match && h('small', matchReason(match), watchLink(match)));
  return h('div.tie.bye', through && line(through), h('small', 'A bye'));
}

/**
 * Lists the first round's byes. Their slots are unknown until the next round is drawn.
 * @param {TournamentData} data
 */
function byes(data) {
  const { tournament, standings, matches } = data;
  const { round, status } = tournament;
  if (round !== 1 || status !== 'running' || standings.next) return null;
  const paired = new Set(matches.flatMap(({ challenger, opponent }) => [challenger.id, opponent.id]));
  const names = standings.items
    .filter(({ entrant }) => !paired.has(entrant.id))
    .map(({ entrant }, place) => [place > 0 && ', ', entrantName(data, entrant)]);
  return names.length > 0 && h('p', 'Through on a bye: ', names);
}

export function bracketPanel() {
  /** @type {Map<number, boolean>} The early rounds that the player has opened or closed. */
  const toggled = new Map();

  /** @param {TournamentData} data */
  return (data) => {
    const { tournament, matches } = data;
    const { round: current, rounds } = tournament;
    if (!current || !rounds) return null;
    // Old matches may have been pruned. A missing match would look like a bye, so show no bracket.
    const firsts = matches.filter(({ round }) => round === 1).length;
    if (firsts < tournament.entries - 2 ** (rounds - 1)) return null;
    const bracket = bracketOf(matches, rounds, current).map((pairings, place) => ({
      pairings,
      round: place + 1,
    }));
    const [early, late] = [bracket.slice(0, -TREE_ROUNDS), bracket.slice(-TREE_ROUNDS)];

    const columns = late.map(({ pairings, round }) => {
      const drawn = round <= current;
      const boxes = pairings.map((pairing) =>
        h(
          'li',
          { class: !pairing.match && !pairing.through && 'unknown' },
          pairingBox(data, pairing, { drawn, pictured: true }),
        ),
      );
      return h(
        'div.round',
        { class: !drawn && 'ahead' },
        h('h3', roundName(tournament, round)),
        h('ol', boxes),
      );
    });

    const lists = early
      .slice(0, current)
      .toReversed()
      .map(({ pairings, round }) => {
        const open = toggled.get(round) ?? round === current;
        /** @param {Event} click */
        const onclick = (click) => {
          click.preventDefault();
          toggled.set(round, !open);
          redraw();
        };
        /** @param {Pairing} pairing */
        const box = (pairing) =>
          pairing.match && h('li', pairingBox(data, pairing, { drawn: true, pictured: false }));
        return h(
          'details.early',
          { key: round, open },
          h('summary', { onclick }, roundName(tournament, round)),
          open && h('ol', pairings.map(box)),
        );
      });

    return panel('Bracket', current > early.length && h('div.bracket', columns), lists, byes(data));
  };
}
