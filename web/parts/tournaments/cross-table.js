// A round robin's results: a row for each entrant, and a column for each rival.

/** @import { Match, Ref } from '../../api/types.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
import { battlesHref, boutsWon, hasScore, rivalOf } from '../../game/tournament-labels.js';
import { isMine } from '../../state/roster.js';
import { h } from '../../ui/dom.js';
import { panel } from '../common/layout.js';
import { term } from '../common/term.js';
import { entrantEmblem, entrantName } from './entrants.js';
import { matchDetail } from './matches.js';

/**
 * @param {Match} match
 * @param {Ref} side
 */
function matchCell(match, side) {
  const [title, href] = [matchDetail(match), battlesHref(match)];
  /** @param {string} text */
  const linked = (text) => (href ? h('a', { href }, text) : text);
  if (match.status === 'pending') return h('td', { title }, linked(href ? 'Now' : 'Next'));
  if (!match.winner) return h('td', { title }, 'Void');
  const won = match.winner.id === side.id;
  const words = won ? 'Won' : 'Lost';
  const bouts = `${boutsWon(match, side)}–${boutsWon(match, rivalOf(match, side))}`;
  return h('td', { title, class: won ? 'won' : 'lost' }, linked(hasScore(match) ? bouts : words));
}

/**
 * For a pair that meets more than once.
 * @param {Match[]} matches
 * @param {Ref} side
 */
function seriesCell(matches, side) {
  const won = matches.filter(({ winner }) => winner?.id === side.id).length;
  const lost = matches.filter(({ winner }) => winner).length - won;
  return h('td', { class: won > lost ? 'won' : won < lost && 'lost' }, `${won}–${lost}`);
}

/** @param {TournamentData} data */
function scoreNote({ tournament: { kind, cycles, deals } }) {
  if (cycles > 1) return ' A score is matches won and lost.';
  if (deals) return ' A score is battles won and lost. Press it to see them.';
  return (
    kind === 'fighters' && [
      ' A score is ',
      term('bout', 'bouts'),
      ' won and lost. With no score, it was a ',
      term('walkover'),
      '.',
    ]
  );
}

/** @param {number} place */
const number = (place) => h('span.number', { 'aria-hidden': 'true' }, place + 1);

/** @param {TournamentData} data */
export function crossTablePanel(data) {
  const { tournament, standings, matches } = data;
  if (matches.length === 0) return null;
  /** @type {(one: Ref, other: Ref) => string} */
  const pair = (one, other) => [one.id, other.id].sort().join();
  const met = Map.groupBy(matches, ({ challenger, opponent }) => pair(challenger, opponent));
  /** @type {(one: Ref, other: Ref) => ReturnType<typeof h>} */
  const cell = (one, other) => {
    const played = met.get(pair(one, other));
    if (!played) return h('td', { class: other === one && 'self' });
    return tournament.cycles > 1 ? seriesCell(played, one) : matchCell(played[0], one);
  };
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
        h('div.who', number(place), entrantEmblem(data, one), entrantName(data, one)),
      ),
      entrants.map((other) => cell(one, other)),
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
      scoreNote(data),
    ),
  );
}
