// How one fight ended.

/** @import { Fight, Fighter, Ref, WorldEvent } from '../api/types.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { gather, read } from '../api/client.js';
import { emblemOfRef } from '../art/emblem.js';
import { skillIcon } from '../art/icon.js';
import { skillName } from '../game/labels.js';
import { countOf, withNouns } from '../game/nouns.js';
import { allowancePanel } from '../parts/combat/allowance.js';
import { arena, arenaSide } from '../parts/combat/arena.js';
import { loadedOrNotFound, linkButton } from '../parts/common/layout.js';
import { firstFightPanel } from '../parts/onboarding/first-fight.js';
import { hasWilds } from '../state/catalog.js';
import { Live } from '../state/live.js';
import { h } from '../ui/dom.js';
import { ago, formatNumber } from '../ui/format.js';

/** How many of the challenger's latest fights to search for this fight's event. */
const SEARCHED = 20;

/**
 * Reads the fight and, if it is recent, both fighters' state just after it.
 * @param {string} id
 */
async function readFight(id) {
  /** @type {Fight} */
  const fight = await read(`/fights/${id}`);
  /** @type {{items: WorldEvent[]}} */
  const { items } = await gather(
    '/events',
    { subject: fight.challenger.id, type: 'fight.finished', order: 'newest' },
    SEARCHED,
  );
  const { challenger, opponent } = items.find(({ data }) => data.fight?.id === id)?.data ?? {};
  return { fight, fighters: [challenger, opponent] };
}

/** @type {ViewFactory} */
export function fightPage({ id, signal }) {
  const live = new Live(
    signal,
    () => readFight(id),
    () => false,
  );
  const allowance = allowancePanel(signal);
  return {
    title: () => (live.value ? `${live.value.fight.winner.name} wins` : 'Fight'),
    draw: () => loadedOrNotFound(live, (record) => [draw(record), allowance()]),
  };
}

/** @param {Fighter} fighter */
function totals({ name, wealth, rating }) {
  return h(
    'li',
    h('bdi', name),
    ` was left with ${countOf(wealth, 'wealth')}, and a rating of ${formatNumber(rating)}.`,
  );
}

/** @param {Awaited<ReturnType<typeof readFight>>} record */
function draw({ fight, fighters }) {
  const { challenger, opponent, winner, skill, prize, loss, purse, rating_change, summary, fought_at } =
    fight;
  /** @param {Ref} ref */
  const side = (ref) => {
    const won = ref.id === winner.id;
    return arenaSide(
      {
        path: `/fighters/${ref.id}`,
        ref,
        picture: emblemOfRef('fighters', ref),
        standing: won ? 'victor' : 'vanquished',
      },
      h(
        'p.purse',
        won ? `+${formatNumber(prize)}` : `−${formatNumber(loss)}`,
        h('small', withNouns('{wealth}')),
      ),
      won && Boolean(purse) && h('p.hint', `${formatNumber(purse ?? 0)} of it is the crowd’s purse`),
      Boolean(rating_change) && h('p.hint', `${won ? '+' : '−'}${rating_change} rating`),
    );
  };
  const onward = h(
    'div.orders.actions',
    linkButton('#/fighters', 'Find another rival', 'primary'),
    linkButton('#/', hasWilds() ? 'What next' : 'Back to the yard'),
  );
  const levels = firstFightPanel(challenger.id);
  // The buttons are in sight on a phone, except that a newcomer should first pass their secret levels.
  const isDebut = levels && (fighters[0]?.wins ?? 0) + (fighters[0]?.losses ?? 0) <= 1;
  return [
    h(
      'div.joust',
      arena(
        h('h1', h('bdi', winner.name), ' wins'),
        [side(challenger), side(opponent)],
        [skillIcon(skill), h('span.skill', skillName(skill))],
      ),
    ),
    !isDebut && onward,
    h('p.verdict', summary, ' ', ago(fought_at)),
    h(
      'ul.totals',
      fighters.map((one) => one && !one.house && totals(one)),
      fighters.some((one) => one?.house) &&
        h('li', withNouns('The {house} pays and takes the stake, and moves no rating.')),
    ),
    levels,
    isDebut && onward,
  ];
}
