// What is open, what is running, and the hall of fame.

/** @import { Query } from '../../api/client.js' */
/** @import { Tournament } from '../../api/tournament-types.js' */
/** @import { Page } from '../../api/types.js' */
/** @import { Reach } from '../../state/listing.js' */
/** @import { Child } from '../../ui/dom.js' */
/** @import { Opener } from '../../ui/router.js' */
import { empty, heading, linkButton, loaded, moreButton, panel } from '../../parts/layout.js';
import { tournamentRow } from '../../parts/tournaments/row.js';
import { Listing } from '../../state/listing.js';
import { mayCreate, session } from '../../state/session.js';
import { h } from '../../ui/dom.js';

const ROWS = 10;
const PAUSE_MS = 1500;

/**
 * The house's come first, since newer ones would soon bury them.
 * @type {(status: string) => (reach: Reach) => Promise<Page<Tournament>>}
 */
const unended =
  (status) =>
  async ({ take }) => {
    const [house, others] = await Promise.all(
      ['true', 'false'].map((flag) => take('/tournaments', { status, house: flag })),
    );
    return { items: [...house.items, ...others.items], next: others.next };
  };

/** @type {(query: Query) => (reach: Reach) => Promise<Page<Tournament>>} */
const matching = (query) => (reach) => reach.take('/tournaments', query);

/** @type {Opener} */
export function tournamentList({ leaving }) {
  /** @type {(title: string, none: string | null, load: (reach: Reach) => Promise<Page<Tournament>>) => () => Child} */
  const shelf = (title, none, load) => {
    const live = new Listing(
      leaving,
      ROWS,
      load,
      ({ data }) => Boolean(data.tournament ?? data.match?.round),
      PAUSE_MS,
    );
    return () =>
      (none || Boolean(live.value?.items.length)) &&
      panel(
        title,
        loaded(live, ({ items, next }) => [
          items.length > 0 ? h('ul', items.map(tournamentRow)) : !next && empty(none),
          moreButton(live, next),
        ]),
      );
  };
  const open = shelf('Open to enter', 'None is open.', unended('open'));
  const running = shelf('Running', 'None is running.', unended('running'));
  const won = shelf('Hall of fame', 'None has been won yet.', matching({ status: 'finished' }));
  const host = session.player?.id;
  const cancelled = host && shelf('Yours, cancelled', null, matching({ status: 'cancelled', host }));

  return {
    title: () => 'Tournaments',
    draw: () => [
      heading(
        'Tournaments',
        'The server pairs and plays them. A match costs no wealth, rating or hit points.',
      ),
      mayCreate() && h('div.actions', linkButton('#/tournaments/new', 'Host a tournament', 'primary')),
      h(
        'div.columns.even',
        h('div.stack', open(), running()),
        h('div.stack', won(), cancelled && cancelled()),
      ),
    ],
  };
}
