// Matches as a list, each with how it went.

/** @import { Match } from '../../api/tournament-types.js' */
/** @import { Ref } from '../../api/types.js' */
/** @import { Contest } from '../../state/tournament.js' */
import { boutsWon, rivalOf, roundName } from '../../game/tournament-words.js';
import { SKILLS } from '../../game/words.js';
import { h } from '../../ui/dom.js';
import { ago, counted } from '../../ui/format.js';
import { empty, nameLink } from '../layout.js';

/**
 * A creature met on a ladder that is not on it was made for that match, and has no page.
 * @param {Contest} contest
 * @param {Ref} side
 */
export function isStray({ tournament, standings }, side) {
  const known = standings.next || standings.items.some(({ entrant }) => entrant.id === side.id);
  return tournament.kind === 'creatures' && tournament.format === 'ladder' && !known;
}

/**
 * @param {Contest} contest
 * @param {Ref} side
 */
export function entrantName(contest, side) {
  if (isStray(contest, side)) return ['a wild ', h('bdi', side.name)];
  return nameLink(`/${contest.tournament.kind}/${side.id}`, side.name);
}

/** @param {Match} match */
export function manner({ status, bouts, turns_played }) {
  if (status === 'walkover') return 'By walkover';
  if (status === 'cancelled') return 'Cancelled';
  if (status === 'pending') return 'To be played';
  if (turns_played !== null) return `After ${counted(turns_played, 'turn')}`;
  return bouts.map(({ skill }) => SKILLS[skill]).join(', ');
}

/**
 * @param {Contest} contest
 * @param {Match} match
 * @param {Ref} [side] Whose side it is told from.
 */
function matchLine(contest, match, side) {
  const { id, round, challenger, winner, bouts, played_at } = match;
  // On a ladder only the one who drew the match can score, so it is told from their side.
  const first = side ?? (round && winner ? winner : challenger);
  const second = rivalOf(match, first);
  const verb = !winner ? ' against ' : winner.id === first.id ? ' beat ' : ' lost to ';
  const told = bouts.map((bout) => `${SKILLS[bout.skill]} ${bout.winner.id === first.id ? 'won' : 'lost'}`);
  const how = bouts.length > 1 ? told.join(', ') : manner(match);
  return h(
    'li.row',
    { key: id },
    h(
      'div.telling',
      entrantName(contest, first),
      verb,
      entrantName(contest, second),
      bouts.length > 1 && ` ${boutsWon(match, first)}–${boutsWon(match, second)}`,
      h(
        'small',
        round && `${roundName(contest.tournament, round)} · `,
        how,
        !round && played_at && [' · ', ago(played_at)],
      ),
    ),
  );
}

/**
 * @param {Contest} contest
 * @param {Match[]} matches
 * @param {Ref} [side] One who is in them all.
 */
export function matchList(contest, matches, side) {
  if (matches.length === 0) return empty('No matches to show.');
  return h(
    'ul',
    matches.map((match) => matchLine(contest, match, side)),
  );
}
