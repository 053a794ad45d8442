// How one fight ended.

/** @import { Fight, Fighter, Ref, WorldEvent } from '../api/types.js' */
/** @import { Opener } from '../ui/router.js' */
import { gather, read } from '../api/client.js';
import { emblemOfRef } from '../art/emblem.js';
import { icon } from '../art/icon.js';
import { SKILLS } from '../game/words.js';
import { arena, corner } from '../parts/arena.js';
import { found, linkButton } from '../parts/layout.js';
import { Live } from '../state/live.js';
import { h } from '../ui/dom.js';
import { ago, figure } from '../ui/format.js';

/** How far back among the challenger's fights to look for this one's event. */
const SEARCHED = 20;

/**
 * The fight, and the two fighters as it left them, with the change in their ratings, if it is recent.
 * @param {string} id
 */
async function readFight(id) {
  /** @type {Fight} */
  const fight = await read(`/fights/${id}`);
  const type = 'fight.finished,fighter.created,fighter.enlisted';
  /** @type {{items: WorldEvent[]}} */
  const { items } = await gather(
    '/events',
    { subject: fight.challenger.id, type, order: 'newest' },
    SEARCHED,
  );
  const place = items.findIndex(({ data }) => data.fight?.id === id);
  if (place < 0) return { fight, fighters: [], ratingChange: null };

  const { challenger, opponent } = items[place].data;
  const earlier = items[place + 1]?.data ?? {};
  const before = [earlier.fighter, earlier.challenger, earlier.opponent].find(
    (one) => one?.id === fight.challenger.id,
  );
  const ratingChange = before && challenger ? Math.abs(challenger.rating - before.rating) : null;
  return { fight, fighters: [challenger, opponent], ratingChange };
}

/** @type {Opener} */
export function fightPage({ id, leaving }) {
  const live = new Live(
    leaving,
    () => readFight(id),
    () => false,
  );
  return {
    title: () => (live.value ? `${live.value.fight.winner.name} wins` : 'Fight'),
    draw: () => found(live, draw),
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
function draw({ fight, fighters, ratingChange }) {
  const { challenger, opponent, winner, skill, prize, loss, summary, fought_at } = fight;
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
      ratingChange !== null && h('p.hint', `${won ? '+' : '−'}${ratingChange} rating`),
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
      fighters.map((one) => one && totals(one)),
    ),
    h(
      'div.orders.actions',
      linkButton('#/fighters', 'Find another rival', 'primary'),
      linkButton('#/', 'Back to the yard'),
    ),
  ];
}
