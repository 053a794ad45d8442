// A tournament in a list.

/** @import { Ref, Tournament } from '../../api/types.js' */
import { icon } from '../../art/icon.js';
import { withNouns } from '../../game/nouns.js';
import { formatAndSize, prizeNoun, progressText, takesEntries } from '../../game/tournament-labels.js';
import { h } from '../../ui/dom.js';
import { ago, formatNumber } from '../../ui/format.js';
import { nameLink } from '../common/layout.js';

const NAMED = 3;

/**
 * @param {Tournament} tournament
 * @param {Ref[]} [winners]
 */
export function winnerNames(tournament, winners = tournament.winners) {
  const links = winners.slice(0, NAMED).map(({ id, name }) => nameLink(`/${tournament.kind}/${id}`, name));
  if (winners.length > NAMED) return [links.map((link, place) => [place > 0 && ', ', link]), ' and others'];
  return links.map((link, place) => [place > 0 && (place === links.length - 1 ? ' and ' : ', '), link]);
}

/** @param {Tournament} tournament */
export function tournamentRow(tournament) {
  const { id, name, format, status, house, winners, prizes, ended_at } = tournament;
  const won = winners.length > 0;
  return h(
    'li.fixture',
    { key: id },
    h('span.crest', { class: won && 'won' }, icon(won ? 'trophy' : format)),
    h(
      'div.telling',
      nameLink(`/tournaments/${id}`, name),
      won && h('p', 'Won by ', winnerNames(tournament)),
      h(
        'small',
        formatAndSize(tournament),
        ' · ',
        won && ended_at ? ago(ended_at) : progressText(tournament),
      ),
      h(
        'div.tags',
        house && h('span.tag', withNouns('The {house}’s')),
        status === 'running' && takesEntries(tournament) && h('span.tag.green', 'Join any time'),
        !ended_at &&
          prizes[0] > 0 &&
          h('span.tag.amber', `First prize ${formatNumber(prizes[0])} ${prizeNoun(tournament)}`),
      ),
    ),
  );
}
