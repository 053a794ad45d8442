// How one fight ended.

/** @import { Fight, Fighter, Ref, WorldEvent } from '../api/types.js' */
/** @import { Opener } from '../ui/router.js' */
import { gather, read } from '../api/client.js';
import { emblemOfRef } from '../art/emblem.js';
import { icon } from '../art/icon.js';
import { SKILLS } from '../game/words.js';
import { allowanceStrip } from '../parts/allowance.js';
import { arena, corner } from '../parts/arena.js';
import { debutPanel } from '../parts/debut.js';
import { found, linkButton } from '../parts/layout.js';
import { Live } from '../state/live.js';
import { h } from '../ui/dom.js';
import { ago, figure } from '../ui/format.js';

/** How far back among the challenger's fights to look for this one's event. */
const SEARCHED = 20;

/**
 * The fight, and if it is recent, the two fighters as it left them.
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

/** @type {Opener} */
export function fightPage({ id, leaving }) {
  const live = new Live(
    leaving,
    () => readFight(id),
    () => false,
  );
  const allowance = allowanceStrip(leaving);
  return {
    title: () => (live.value ? `${live.value.fight.winner.name} wins` : 'Fight'),
    draw: () => found(live, (record) => [draw(record), allowance()]),
  };
}

/** @param {Fighter} fighter */
function totals({ name, wealth, rating }) {
  return h(
    'li',
    h('bdi', name),
    ` was left with ${figure(wealth)} wealth, and a rating of ${figure(rating)}.`,
  );
}

/** @param {Awaited<ReturnType<typeof readFight>>} record */
function draw({ fight, fighters }) {
  const { challenger, opponent, winner, skill, prize, loss, purse, rating_change, summary, fought_at } =
    fight;
  /** @param {Ref} ref */
  const side = (ref) => {
    const won = ref.id === winner.id;
    return corner(
      {
        path: `/fighters/${ref.id}`,
        ref,
        picture: emblemOfRef('fighters', ref),
        standing: won ? 'victor' : 'vanquished',
      },
      h('p.purse', won ? `+${figure(prize)}` : `−${figure(loss)}`, h('small', 'wealth')),
      won && Boolean(purse) && h('p.hint', `${figure(purse ?? 0)} of it is the crowd’s purse`),
      Boolean(rating_change) && h('p.hint', `${won ? '+' : '−'}${rating_change} rating`),
    );
  };
  return [
    h(
      'div.joust',
      arena(
        h('h1', h('bdi', winner.name), ' wins'),
        [side(challenger), side(opponent)],
        [icon(skill), h('span.skill', SKILLS[skill])],
      ),
    ),
    h('p.verdict', summary, ' ', ago(fought_at)),
    h(
      'ul.totals',
      fighters.map((one) => one && !one.house && totals(one)),
      fighters.some((one) => one?.house) &&
        h('li', 'The house pays and takes the stake, and moves no rating.'),
    ),
    debutPanel(challenger.id),
    h(
      'div.orders.actions',
      linkButton('#/fighters', 'Find another rival', 'primary'),
      linkButton('#/', 'Back to the yard'),
    ),
  ];
}
