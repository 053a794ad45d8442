// A list of matches and their results.

/** @import { Match, Ref } from '../../api/types.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
import { skillName } from '../../game/labels.js';
import { battlesHref, boutsWon, hasScore, rivalOf, roundName } from '../../game/tournament-labels.js';
import { h } from '../../ui/dom.js';
import { ago, pluralize } from '../../ui/format.js';
import { empty } from '../common/layout.js';
import { term } from '../common/term.js';
import { entrantName } from './entrants.js';

/** @param {Match} match */
export function matchDetail({ status, bouts, battles, decided_by, turns_played }) {
  if (status === 'walkover') return 'By walkover';
  if (status === 'cancelled') return 'Cancelled';
  if (status === 'pending') return battles.length > 0 ? 'Being played' : 'To be played';
  if (decided_by === 'hit_points') return 'Level, so decided by the hit points left';
  if (decided_by === 'coin') return 'Level, so decided by a coin toss';
  if (turns_played !== null) return `After ${pluralize(turns_played, 'turn')}`;
  return bouts.map(({ skill }) => skillName(skill)).join(', ');
}

/**
 * Like `matchDetail`, with a link and the reason for a walkover.
 * @param {Match} match
 */
export function matchReason(match) {
  const { status, winner } = match;
  if (status !== 'walkover' || !winner) return matchDetail(match);
  return ['By ', term('walkover'), ': ', h('bdi', rivalOf(match, winner).name), ' did not play on'];
}

/** @param {Match} match */
export function watchLink(match) {
  const href = battlesHref(match);
  return href && [' · ', h('a', { href }, match.status === 'pending' ? 'Watch' : 'Replay')];
}

/**
 * @param {TournamentData} data
 * @param {Match} match
 * @param {Ref} [side] The entrant from whose viewpoint the result is worded.
 */
function matchLine(data, match, side) {
  const { id, round, challenger, winner, bouts, played_at } = match;
  // On a ladder only the challenger can score, so word the result from their viewpoint.
  const first = side ?? (round && winner ? winner : challenger);
  const second = rivalOf(match, first);
  const verb = !winner ? ' against ' : winner.id === first.id ? ' beat ' : ' lost to ';
  const told = bouts.map(
    (bout) => `${skillName(bout.skill)} ${bout.winner.id === first.id ? 'won' : 'lost'}`,
  );
  const how = bouts.length > 1 ? told.join(', ') : matchReason(match);
  return h(
    'li.row',
    { key: id },
    h(
      'div.telling',
      entrantName(data, first),
      verb,
      entrantName(data, second),
      hasScore(match) && ` ${boutsWon(match, first)}–${boutsWon(match, second)}`,
      h(
        'small',
        round && `${roundName(data.tournament, round)} · `,
        how,
        !round && played_at && [' · ', ago(played_at)],
        watchLink(match),
      ),
    ),
  );
}

/**
 * @param {TournamentData} data
 * @param {Match[]} matches
 * @param {Ref} [side] An entrant who is in every match, and is named first.
 */
export function matchList(data, matches, side) {
  if (matches.length === 0) return empty('No matches to show.');
  return h(
    'ul',
    matches.map((match) => matchLine(data, match, side)),
  );
}
