// The latest battles, to watch.

/** @import { Opener } from '../ui/router.js' */
import { gather } from '../api/client.js';
import { battleRow } from '../parts/battle-row.js';
import { empty, heading, linkButton, loaded, panel } from '../parts/layout.js';
import { Live } from '../state/live.js';
import { h } from '../ui/dom.js';

const ROWS = 10;
const PAUSE_MS = 1500;

/** @type {Opener} */
export function battles({ leaving }) {
  /** @param {string} status */
  const watch = (status) =>
    new Live(
      leaving,
      () => gather('/battles', { status }, ROWS),
      ({ data }) => Boolean(data.battle),
      PAUSE_MS,
    );
  const lists = { 'Under way': watch('active'), 'Lately finished': watch('finished') };
  return {
    title: () => 'Battles',
    draw: () => [
      heading('Battles', 'Agreed contests, played turn by turn. Anyone may watch.'),
      h(
        'div.actions',
        linkButton('#/creatures', 'Battle a creature', 'primary'),
        linkButton('#/fighters', 'Battle a fighter'),
      ),
      Object.entries(lists).map(([title, live]) =>
        panel(
          title,
          loaded(live, ({ items }) => (items.length > 0 ? h('ul', items.map(battleRow)) : empty('None.'))),
        ),
      ),
    ],
  };
}
