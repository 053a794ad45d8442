// How one fight ended.

/** @import { Fight, Fighter, Ref, WorldEvent } from '../api/types.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { gather, read } from '../api/client.js';
import { secondsUntil } from '../api/clock.js';
import { emblemOfRef } from '../art/emblem.js';
import { skillIcon } from '../art/icon.js';
import { skillName } from '../game/labels.js';
import { countOf, withNouns } from '../game/nouns.js';
import { allowancePanel } from '../parts/combat/allowance.js';
import { arena, arenaSide } from '../parts/combat/arena.js';
import { fightReasons } from '../parts/combat/stakes.js';
import { loadedOrNotFound, linkButton } from '../parts/common/layout.js';
import { term } from '../parts/common/term.js';
import { firstFightPanel } from '../parts/onboarding/first-fight.js';
import { hasWilds } from '../state/catalog.js';
import { Live } from '../state/live.js';
import { world } from '../state/world.js';
import { h } from '../ui/dom.js';
import { ago, duration, formatNumber } from '../ui/format.js';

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

/** @param {Fight} fight */
function waitLine({ fought_at }) {
  const { rematch_seconds } = world.rules.fights;
  return (
    secondsUntil(fought_at) + rematch_seconds > 0 &&
    rematch_seconds > 0 &&
    h('li', 'A ', term('rematch wait'), ` of ${duration(rematch_seconds)} follows.`)
  );
}

/** @param {Awaited<ReturnType<typeof readFight>>} record */
function draw({ fight, fighters }) {
  const { challenger, opponent, winner, skill, prize, loss, rating_change, summary, fought_at } = fight;
  /** @param {boolean} won */
  const change = (won) => {
    const [sign, amount] = won ? ['+', prize] : ['−', loss];
    return amount > 0 ? sign + formatNumber(amount) : `${won ? 'Won' : 'Lost'} no`;
  };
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
      h('p.purse', change(won), h('small', withNouns('{wealth}'))),
      Boolean(rating_change) && h('p.hint', `${won ? '+' : '−'}${rating_change} rating`),
    );
  };
  const onward = h(
    'div.orders.actions',
    linkButton('#/fighters', 'Find another rival', 'primary'),
    linkButton('#/', hasWilds() ? 'What next' : 'Back to the yard'),
  );
  return [
    firstFightPanel(challenger.id),
    h(
      'div.joust',
      arena(
        h('h1', h('bdi', winner.name), ' wins'),
        [side(challenger), side(opponent)],
        [skillIcon(skill), h('span.skill', skillName(skill))],
      ),
    ),
    onward,
    h('p.verdict', summary, ' ', ago(fought_at)),
    h(
      'ul.totals',
      fightReasons(fight, fighters).map((reason) => h('li', reason)),
      fighters.map((one) => one && !one.house && totals(one)),
      fighters.some((one) => one?.house) &&
        h(
          'li',
          'The ',
          term('house', withNouns('{house}')),
          ' pays and takes the stake, and moves no rating.',
        ),
      waitLine(fight),
    ),
  ];
}
