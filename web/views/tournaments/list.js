// The lists of open, running and finished tournaments.

/** @import { Query } from '../../api/client.js' */
/** @import { Tournament, WorldEvent } from '../../api/types.js' */
/** @import { Pager } from '../../state/live-list.js' */
/** @import { Child } from '../../ui/dom.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { withNouns } from '../../game/nouns.js';
import { empty, heading, linkButton, loaded, moreButton, panel } from '../../parts/common/layout.js';
import { tournamentRow } from '../../parts/tournaments/row.js';
import { readFinished } from '../../state/hall-of-fame.js';
import { LiveList } from '../../state/live-list.js';
import { mayCreate, session } from '../../state/session.js';
import { h } from '../../ui/dom.js';

/** @typedef {(pager: Pager) => Promise<{items: Tournament[], next: unknown}>} Load */

const ROWS = 10;
const PAUSE_MS = 1500;

/**
 * House tournaments come first, or newer ones would push them off the list.
 * @type {(status: string) => Load}
 */
const unended =
  (status) =>
  async ({ take }) => {
    const [house, others] = await Promise.all(
      ['true', 'false'].map((flag) => take('/tournaments', { status, house: flag })),
    );
    return { items: [...house.items, ...others.items], next: others.next };
  };

/** @type {(query: Query) => Load} */
const matching = (query) => (pager) => pager.take('/tournaments', query);

/** @type {Load} The house's cups have their own list, or a month of them would bury each season. */
const hallOfFame = ({ length }) =>
  readFinished([{ house: 'false' }, { house: 'true', format: 'ladder' }], length);

/** @param {WorldEvent} event */
const changesAny = ({ data }) => Boolean(data.tournament ?? data.match?.round);

/** @param {WorldEvent} event */
const endsOne = ({ type }) => /^tournament\.(finished|cancelled|deleted)$/.test(type);

/** @type {ViewFactory} */
export function tournamentList({ signal }) {
  /** @type {(title: string, none: string | null, load: Load, isAffectedBy: typeof endsOne) => () => Child} */
  const section = (title, none, load, isAffectedBy) => {
    const live = new LiveList(signal, ROWS, load, isAffectedBy, PAUSE_MS);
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
  const open = section('Open to enter', 'None is open.', unended('open'), changesAny);
  const running = section('Running', 'None is running.', unended('running'), changesAny);
  const won = section('Hall of fame', 'None has been won yet.', hallOfFame, endsOne);
  const cups = section(
    withNouns('The {house}’s cups'),
    null,
    matching({ status: 'finished', house: 'true', format: 'knockout' }),
    endsOne,
  );
  const host = session.player?.id;
  const cancelled =
    host && section('Yours, cancelled', null, matching({ status: 'cancelled', host }), endsOne);

  return {
    title: () => 'Tournaments',
    draw: () => [
      heading(
        'Tournaments',
        withNouns('The server pairs and plays them. A match costs no {wealth}, rating or hit points.'),
      ),
      mayCreate() && h('div.actions', linkButton('#/tournaments/new', 'Host a tournament', 'primary')),
      h(
        'div.columns.even',
        h('div.stack', open(), running()),
        h('div.stack', won(), cups(), cancelled && cancelled()),
      ),
    ],
  };
}
