// A list of matches and their results.

/** @import { Match, Ref } from '../../api/types.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
import { skillName } from '../../game/labels.js';
import { boutsWon, rivalOf, roundName } from '../../game/tournament-labels.js';
import { h } from '../../ui/dom.js';
import { ago, pluralize } from '../../ui/format.js';
import { empty, nameLink } from '../common/layout.js';

/**
 * A ladder opponent that is not an entrant is a wild creature made for that match, and has no page.
 * @param {TournamentData} data
 * @param {Ref} side
 */
export function isWildOpponent({ tournament, standings }, side) {
  const known = standings.next || standings.items.some(({ entrant }) => entrant.id === side.id);
  return tournament.kind === 'creatures' && tournament.format === 'ladder' && !known;
}

/**
 * @param {TournamentData} data
 * @param {Ref} side
 */
export function entrantName(data, side) {
  if (isWildOpponent(data, side)) return ['a wild ', h('bdi', side.name)];
  return nameLink(`/${data.tournament.kind}/${side.id}`, side.name);
}

/** @param {Match} match */
export function matchDetail({ status, bouts, turns_played }) {
  if (status === 'walkover') return 'By walkover';
  if (status === 'cancelled') return 'Cancelled';
  if (status === 'pending') return 'To be played';
  if (turns_played !== null) return `After ${pluralize(turns_played, 'turn')}`;
  return bouts.map(({ skill }) => skillName(skill)).join(', ');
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
  const how = bouts.length > 1 ? told.join(', ') : matchDetail(match);
  return h(
    'li.row',
    { key: id },
    h(
      'div.telling',
      entrantName(data, first),
      verb,
      entrantName(data, second),
      bouts.length > 1 && ` ${boutsWon(match, first)}–${boutsWon(match, second)}`,
      h(
        'small',
        round && `${roundName(data.tournament, round)} · `,
        how,
        !round && played_at && [' · ', ago(played_at)],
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
