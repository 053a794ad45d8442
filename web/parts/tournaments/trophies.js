// The tournaments that a fighter, a creature, a team or all of one player's have won.

/** @import { Tournament } from '../../api/types.js' */
import { gather } from '../../api/client.js';
import { icon } from '../../art/icon.js';
import { formatAndSize } from '../../game/tournament-labels.js';
import { hasSpecies } from '../../state/catalog.js';
import { Live, about } from '../../state/live.js';
import { h } from '../../ui/dom.js';
import { ago } from '../../ui/format.js';
import { redraw } from '../../ui/redraw.js';
import { moreButton, nameLink, panel } from '../common/layout.js';
import { winnerNames } from './row.js';

const SHOWN = 6;
const SEARCHED = 500;
/** Above this many entrants, listing all finished tournaments takes fewer requests than a query for each. */
const FEW = 8;

/**
 * @param {string[]} ids
 * @returns {Promise<Tournament[]>} Newest first, with `winners` filtered to `ids`.
 */
async function readTrophies(ids) {
  const filters = ids.length > FEW ? [{}] : ids.map((entrant) => ({ entrant }));
  const pages = await Promise.all(
    filters.map((filter) => gather('/tournaments', { ...filter, status: 'finished' }, SEARCHED)),
  );
  /** @type {Map<string, Tournament>} */
  const finished = new Map(pages.flatMap(({ items }) => items).map((one) => [one.id, one]));
  return [...finished.values()]
    .map((one) => ({ ...one, winners: one.winners.filter(({ id }) => ids.includes(id)) }))
    .filter(({ winners }) => winners.length > 0)
    .sort((one, other) => Date.parse(other.ended_at ?? '') - Date.parse(one.ended_at ?? ''));
}

/** @param {string} owner */
async function readEntrants(owner) {
  const pages = await Promise.all(
    ['/fighters', '/creatures', ...(hasSpecies() ? ['/teams'] : [])].map((path) =>
      gather(path, { owner }, SEARCHED),
    ),
  );
  return pages.flatMap(({ items }) => items.map(({ id }) => id));
}

/**
 * Draws nothing until there is a trophy.
 * @param {AbortSignal} signal
 * @param {'entrant' | 'player'} holder
 * @param {string} id
 */
export function trophiesPanel(signal, holder, id) {
  const live = new Live(
    signal,
    async () => readTrophies(holder === 'player' ? await readEntrants(id) : [id]),
    (event) => /\.deleted$|^tournament\.finished$/.test(event.type) && about(id)(event),
  );
  /** @param {Tournament} won */
  const trophy = (won) =>
    h(
      'li.fixture',
      { key: won.id },
      h('span.crest.won', icon('trophy')),
      h(
        'div.telling',
        nameLink(`/tournaments/${won.id}`, won.name),
        holder === 'player' && h('p', 'Won by ', winnerNames(won)),
        h('small', formatAndSize(won), won.ended_at && [' · ', ago(won.ended_at)]),
      ),
    );
  let shown = SHOWN;
  const showMore = () => {
    shown += SHOWN;
    redraw();
  };
  return () => {
    const all = live.value ?? [];
    const list = h('ul.trophies', all.slice(0, shown).map(trophy));
    return all.length > 0 && panel('Trophies', list, moreButton({ showMore }, all.length > shown));
  };
}
