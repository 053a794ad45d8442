// A tournament's standings. The player's own row is always included, whatever its rank.

/** @import { Standing } from '../../api/types.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
/** @import { Child } from '../../ui/dom.js' */
import { urlOf } from '../../api/address.js';
import { client, request } from '../../api/client.js';
import { Problem, unreachable } from '../../api/problem.js';
import { emblemOfRef } from '../../art/emblem.js';
import { prizeNoun } from '../../game/tournament-labels.js';
import { isMine } from '../../state/roster.js';
import { isAdmin } from '../../state/session.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { download } from '../../ui/csv.js';
import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { empty, nameLink, panel } from '../common/layout.js';

const CSV = 'Download as CSV';

/** @param {string} path */
async function fetchCsv(path) {
  const response = await request(path, { headers: { Authorization: `Bearer ${client.token}` } });
  const lost = () => Promise.reject(unreachable(0));
  if (!response.ok) throw new Problem(await response.json().catch(lost));
  download('standings.csv', await response.blob().catch(lost));
}

/**
 * A plain link cannot send a token. A private world requires one, and the admin needs one to get external
 * ids, so those cases download with fetch.
 * @param {string} id
 */
function csvLink(id) {
  const path = `/tournaments/${id}/standings.csv`;
  return world.private || isAdmin()
    ? actionButton({ name: 'csv', label: CSV, run: () => fetchCsv(path) })
    : h('a.button', { href: urlOf(path), download: 'standings.csv' }, CSV);
}

/**
 * @param {TournamentData} data
 * @param {Child} more
 */
export function standingsPanel({ tournament, standings, own }, more) {
  const { id, kind, format, status } = tournament;
  const ranked = status !== 'open';
  const title = ranked ? 'Standings' : 'Entries';
  if (standings.items.length === 0) return panel(title, empty('Nobody has entered.'));

  /** @type {Record<string, 'played' | 'bouts_won' | 'points'>} */
  const counts = {
    ...(ranked && { Played: 'played' }),
    ...(ranked && format === 'round_robin' && kind === 'fighters' && { Bouts: 'bouts_won' }),
    ...(ranked && { [format === 'knockout' ? 'Won' : 'Points']: 'points' }),
  };
  const columns = [...(ranked ? ['Rank'] : []), 'Name', ...Object.keys(counts)];

  /** @param {Standing} entry */
  const row = (entry) => {
    const { rank, entrant, owner, withdrawn, prize, points } = entry;
    const names = h(
      'div',
      nameLink(`/${kind}/${entrant.id}`, entrant.name),
      h('small', h('bdi', owner?.name), owner && withdrawn && ' · ', withdrawn && 'Withdrawn'),
      prize > 0 && h('small.prize', `+${formatNumber(prize)} ${prizeNoun(tournament)}`),
    );
    return h(
      'tr',
      { key: entrant.id, class: isMine(entrant) && 'mine', 'aria-current': entry === own?.entry && 'true' },
      ranked && h('td', h('span.rank', { 'data-rank': points > 0 && rank }, formatNumber(rank))),
      h('td.entrant', h('div.who', emblemOfRef(kind, entrant), names)),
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
      { class: 'Bouts' in counts && 'crowded' },
      h('thead', { class: !ranked && 'unseen' }, h('tr', head)),
      h(
        'tbody',
        standings.items.map(row),
        apart && h('tr.gap', { 'aria-hidden': 'true' }, h('td', { colspan: columns.length }, '⋯')),
        below.map(row),
      ),
    ),
    more,
    ranked && h('div.actions', csvLink(id)),
  );
}
