// A tournament's standings. The player's own row is always included, whatever its rank.

/** @import { Standing, Tournament } from '../../api/types.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
/** @import { Child } from '../../ui/dom.js' */
import { withNouns } from '../../game/nouns.js';
import { boutNoun, prizeReason, prizeText } from '../../game/tournament-reasons.js';
import { isMine } from '../../state/roster.js';
import { ADMIN_ID } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { empty, panel } from '../common/layout.js';
import { term } from '../common/term.js';
import { gradesButton, standingsButton } from './downloads.js';
import { entrantEmblem, entrantName, isFiller } from './entrants.js';

/** @param {Tournament} tournament */
function rankingRule(tournament) {
  const noun = boutNoun(tournament);
  if (tournament.format === 'knockout') return 'Those who go out in the same round share a rank.';
  const point = 'A win is a point. ';
  if (tournament.format === 'ladder') return [point, 'The ', term('tie-break'), ' is fewer matches played.'];
  if (!noun) return [point, 'Those who are level share a rank.'];
  const walkover = noun === 'bout' ? ' counts as two bouts won.' : ' wins every battle of its match.';
  return [point, 'The ', term('tie-break'), ` is more ${noun}s won. A `, term('walkover'), walkover];
}

/** @param {Tournament} tournament */
function leavingRule({ format }) {
  const results =
    ' If they had played under half of their matches, no result against them counts at the end.';
  return [' Those who have withdrawn rank last, and get no prize.', format === 'round_robin' && results];
}

/**
 * @param {TournamentData} data
 * @param {Child} more
 */
export function standingsPanel(data, more) {
  const { tournament, standings, own } = data;
  const { format, status, deals, winners } = tournament;
  const ranked = status !== 'open';
  const title = ranked ? 'Standings' : 'Entries';
  if (standings.items.length === 0) return panel(title, empty('Nobody has entered.'));

  /** @type {Record<string, 'played' | 'bouts_won' | 'points'>} */
  const counts = {
    ...(ranked && { Played: 'played' }),
    ...(ranked && boutNoun(tournament) && { [deals ? 'Battles' : 'Bouts']: 'bouts_won' }),
    ...(ranked && { [format === 'knockout' ? 'Won' : 'Points']: 'points' }),
  };
  const columns = [...(ranked ? ['Rank'] : []), 'Name', ...Object.keys(counts)];

  /** @param {Standing} entry */
  const row = (entry) => {
    const { rank, entrant, owner, withdrawn, prize, points } = entry;
    const isHouse = isFiller(tournament, entry) || (tournament.house && owner?.id === ADMIN_ID);
    const reason = prizeReason(tournament, standings, entry, isHouse);
    const names = h(
      'div',
      entrantName(data, entrant),
      h(
        'small',
        h('bdi', isHouse ? withNouns('The {house}') : owner?.name),
        owner && withdrawn && ' · ',
        withdrawn && 'Withdrawn',
      ),
      prize > 0 && h('small.prize', `+${prizeText(tournament, prize)}`),
      reason && h('small', reason),
    );
    // Gold is for the winners alone. One who has left holds no place.
    const isWinner = winners.some(({ id }) => id === entrant.id);
    const medal = isWinner ? 1 : !withdrawn && points > 0 && (rank > 1 || status === 'running') && rank;
    return h(
      'tr',
      {
        key: entrant.id,
        class: isMine(entrant) && 'mine',
        'aria-current': entrant.id === own?.entry.entrant.id && 'true',
      },
      ranked && h('td', h('span.rank', { 'data-rank': medal }, formatNumber(rank))),
      h('td.entrant', h('div.who', entrantEmblem(data, entrant), names)),
      Object.values(counts).map((count) => h('td', formatNumber(entry[count]))),
    );
  };

  const listed = new Set(standings.items.map(({ entrant }) => entrant.id));
  const below = own?.neighbours.filter(({ entrant }) => !listed.has(entrant.id)) ?? [];
  const apart = below.length > 0 && below.length === own?.neighbours.length;
  const head = columns.map((text) => h('th', { scope: 'col', class: text === 'Name' && 'entrant' }, text));
  return panel(
    title,
    h(
      'table.standings.placings',
      { class: Object.keys(counts).length > 2 && 'crowded' },
      h('thead', { class: !ranked && 'unseen' }, h('tr', head)),
      h(
        'tbody',
        standings.items.map(row),
        apart && h('tr.gap', { 'aria-hidden': 'true' }, h('td', { colspan: columns.length }, '⋯')),
        below.map(row),
      ),
    ),
    more,
    ranked &&
      h(
        'p.hint',
        rankingRule(tournament),
        [...standings.items, ...below].some(({ withdrawn }) => withdrawn) && leavingRule(tournament),
      ),
    ranked && h('div.actions', gradesButton(tournament), standingsButton(tournament)),
  );
}
