// How one fight ended.

/** @import { Fight, Ref } from '../api/types.js' */
/** @import { Opener } from '../ui/router.js' */
import { read } from '../api/client.js';
import { emblemOfRef } from '../art/emblem.js';
import { icon } from '../art/icon.js';
import { SKILLS } from '../game/words.js';
import { arena, corner } from '../parts/arena.js';
import { found, linkButton } from '../parts/layout.js';
import { Live } from '../state/live.js';
import { h } from '../ui/dom.js';
import { ago, figure } from '../ui/format.js';

/** @type {Opener} */
export function fightPage({ id, leaving }) {
  /** @type {Live<Fight>} */
  const live = new Live(
    leaving,
    () => read(`/fights/${id}`),
    () => false,
  );
  return {
    title: () => (live.value ? `${live.value.winner.name} wins` : 'Fight'),
    draw: () => found(live, draw),
  };
}

/** @param {Fight} fight */
function draw({ challenger, opponent, winner, skill, prize, loss, summary, fought_at }) {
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
    );
  };
  return [
    h(
      'div.joust',
      arena(
        h('h1', h('bdi', winner.name), ' wins'),
        [side(challenger), side(opponent)],
        [icon(skill), SKILLS[skill]],
      ),
    ),
    h('p.verdict', summary, ' ', ago(fought_at)),
    h(
      'div.orders.actions',
      linkButton('#/fighters', 'Find another rival', 'primary'),
      linkButton('#/', 'Back to the yard'),
    ),
  ];
}
