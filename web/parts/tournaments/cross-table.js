// A round robin's results: a row for each entrant, and a column for each rival.

/** @import { Match, Ref } from '../../api/types.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
import { emblemOfRef } from '../../art/emblem.js';
import { boutsWon, rivalOf } from '../../game/tournament-labels.js';
import { isMine } from '../../state/roster.js';
import { h } from '../../ui/dom.js';
import { nameLink, panel } from '../common/layout.js';
import { matchDetail } from './matches.js';

/**
 * @param {Match | undefined} match
 * @param {Ref} side
 */
function cell(match, side) {
  if (!match) return h('td');
  const title = matchDetail(match);
  if (!match.winner) return h('td', { title }, match.status === 'pending' ? 'Next' : 'Void');
  const won = match.winner.id === side.id;
  const words = won ? 'Won' : 'Lost';
  const bouts = `${boutsWon(match, side)}–${boutsWon(match, rivalOf(match, side))}`;
  return h('td', { title, class: won ? 'won' : 'lost' }, match.bouts.length > 0 ? bouts : words);
}

/** @param {number} place */
const number = (place) => h('span.number', { 'aria-hidden': 'true' }, place + 1);

/** @param {TournamentData} data */
export function crossTablePanel({ tournament: { kind }, standings, matches }) {
  if (matches.length === 0) return null;
  /** @type {(one: Ref, other: Ref) => string} */
  const pair = (one, other) => [one.id, other.id].sort().join();
  const met = new Map(matches.map((match) => [pair(match.challenger, match.opponent), match]));
  const entrants = standings.items.map(({ entrant }) => entrant);

  const head = entrants.map((one, place) =>
    h('th', { key: one.id, scope: 'col', title: one.name }, number(place), h('span.unseen', one.name)),
  );
  const rows = entrants.map((one, place) =>
    h(
      'tr',
      { key: one.id, class: isMine(one) && 'mine' },
      h(
        'th',
        { scope: 'row' },
        h('div.who', number(place), emblemOfRef(kind, one), nameLink(`/${kind}/${one.id}`, one.name)),
      ),
      entrants.map((other) =>
        other === one ? h('td', { class: 'self' }) : cell(met.get(pair(one, other)), one),
      ),
    ),
  );
  const corner = h('th', { scope: 'col' }, h('small', 'Name'));
  return panel(
    'Cross-table',
    h(
      'div.crossed',
      { tabindex: 0, role: 'group', 'aria-label': 'Results, which scroll sideways' },
      h('table', h('thead', h('tr', corner, head)), h('tbody', rows)),
    ),
    h(
      'p.hint',
      'Read along a row, scrolling sideways for more. Each column is the rival with that number.',
      kind === 'fighters' && ' A score is bouts won and lost; with none, it was a walkover.',
    ),
  );
}
