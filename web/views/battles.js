// The latest battles, to watch.

/** @import { Battle, Page } from '../api/types.js' */
/** @import { Pager } from '../state/live-list.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { withNouns } from '../game/nouns.js';
import { battleRow } from '../parts/combat/battle-row.js';
import { empty, heading, linkButton, loaded, moreButton, panel } from '../parts/common/layout.js';
import { battleNowButton } from '../parts/onboarding/first-battle.js';
import { hasSpecies } from '../state/catalog.js';
import { LiveList } from '../state/live-list.js';
import { h } from '../ui/dom.js';

const ROWS = 10;
const PAUSE_MS = 1500;

/** @param {Pager} pager */
const underWay = ({ take }) => take('/battles', { status: 'active' });

/** @param {Pager} pager */
const finished = ({ take }) => take('/battles', { status: 'finished', order: 'ended' });

/** @type {ViewFactory} */
export function battles({ signal }) {
  /** @param {(pager: Pager) => Promise<Page<Battle>>} load */
  const watch = (load) =>
    new LiveList(
      signal,
      ROWS,
      load,
      ({ type, data }) => Boolean(data.battle) || type === 'battle.turn',
      PAUSE_MS,
    );
  const lists = { 'Under way': watch(underWay), 'Lately finished': watch(finished) };
  return {
    title: () => 'Battles',
    draw: () => [
      heading('Battles', 'Agreed contests, played turn by turn. Anyone may watch.'),
      h(
        'div.actions',
        hasSpecies() && [battleNowButton(), linkButton('#/teams', 'Your teams')],
        linkButton('#/creatures', withNouns('Battle a {creature}'), hasSpecies() ? undefined : 'primary'),
        linkButton('#/fighters', withNouns('Battle a {fighter}')),
      ),
      Object.entries(lists).map(([title, live]) =>
        panel(
          title,
          loaded(live, ({ items, next }) => [
            items.length > 0 ? h('ul', items.map(battleRow)) : !next && empty('None.'),
            moreButton(live, next),
          ]),
        ),
      ),
    ],
  };
}
