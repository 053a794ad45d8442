// One match between teams, with each of its battles.

/** @import { Battle, Match } from '../../api/types.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { gather, read } from '../../api/client.js';
import { battleRow } from '../../parts/combat/battle-row.js';
import { empty, heading, linkButton, loadedOrNotFound, panel } from '../../parts/common/layout.js';
import { Live, about } from '../../state/live.js';
import { h } from '../../ui/dom.js';

/** Ten deals, each played twice. */
const MOST_BATTLES = 20;
const PAUSE_MS = 1000;

/** @typedef {{match: Match, battles: Battle[]}} MatchRecord */

/** @param {Match} match */
const titleOf = ({ challenger, opponent }) => `${challenger.name} against ${opponent.name}`;

/** @param {MatchRecord} record */
function draw({ match, battles }) {
  const deals = [...Map.groupBy(battles, ({ deal }) => deal)].sort(
    ([one], [other]) => Number(one) - Number(other),
  );
  return h(
    'div.narrow.stack',
    heading(titleOf(match), match.summary),
    h(
      'div.actions',
      linkButton(`#/tournaments/${match.tournament.id}`, ['Back to\u00a0', h('bdi', match.tournament.name)]),
    ),
    deals.length > 0
      ? deals.map(([deal, played]) =>
          panel(deal ? `Deal ${deal}` : 'The battle', h('ul', played.map(battleRow))),
        )
      : empty('It has no battle to watch.'),
  );
}

/** @type {ViewFactory} */
export function matchPage({ id, signal }) {
  const load = async () => {
    const [match, { items }] = await Promise.all([
      read(`/matches/${id}`),
      gather('/battles', { match: id }, MOST_BATTLES),
    ]);
    return { match, battles: items };
  };
  /** @type {Live<MatchRecord>} */
  const live = new Live(
    signal,
    load,
    (event, { battles }) => about(id, ...battles.map((one) => one.id))(event),
    PAUSE_MS,
  );
  return {
    title: () => (live.value ? titleOf(live.value.match) : 'Match'),
    draw: () => loadedOrNotFound(live, draw),
  };
}
