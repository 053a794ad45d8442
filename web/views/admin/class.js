// A class: who has signed in and what they own, the freeze, a contest for everyone, and its grades.

/** @import { Page, Tournament } from '../../api/types.js' */
/** @import { Kind, Pupil } from '../../state/class.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { withNouns } from '../../game/nouns.js';
import { formatAndSize, progressText } from '../../game/tournament-labels.js';
import {
  dataTable,
  empty,
  linkButton,
  loaded,
  moreButton,
  nameLink,
  panel,
} from '../../parts/common/layout.js';
import { gradesButton } from '../../parts/tournaments/downloads.js';
import { hasSpecies } from '../../state/catalog.js';
import { MOST_PUPILS, changesClass, hasSignedIn, readClass } from '../../state/class.js';
import { LiveList } from '../../state/live-list.js';
import { Live } from '../../state/live.js';
import { ADMIN_ID } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { adminPage } from './common.js';
import { contestPanel } from './contest.js';
import { freezePanel } from './freeze.js';

const PAUSE_MS = 2000;
const CONTESTS = 5;

/** @param {Page<Pupil>} page */
function pupilsPanel({ items: pupils, next }) {
  if (pupils.length === 0)
    return panel(
      'Pupils',
      empty('Nobody is invited yet.'),
      h('p', linkButton('#/admin/invite', 'Invite a class', 'primary')),
    );
  /** @type {[Kind, string][]} */
  const kinds = [
    ['fighters', withNouns('{Fighter}')],
    hasSpecies() ? ['teams', 'Team'] : ['creatures', withNouns('{Creature}')],
  ];
  const missing = (/** @type {string} */ words) => h('span.tag.amber', words);
  /** @type {(pupil: Pupil, kind: Kind) => ReturnType<typeof h>} */
  const oldest = (pupil, kind) => {
    const [one] = pupil[kind];
    return one ? nameLink(`/${kind}/${one.id}`, one.name) : missing('None');
  };
  const rows = pupils.map((pupil) => [
    [
      nameLink(`/admin/players/${pupil.id}`, pupil.name),
      pupil.suspended && [' ', h('span.tag.alarm', 'Suspended')],
    ],
    h('bdi', pupil.external_id),
    hasSignedIn(pupil) ? 'Yes' : missing('Not yet'),
    ...kinds.map(([kind]) => oldest(pupil, kind)),
  ]);
  const counts = [
    ['Invited', pupils.length],
    ['Signed in', pupils.filter(hasSignedIn).length],
    ...kinds.map(([kind, label]) => [label, pupils.filter((pupil) => pupil[kind].length > 0).length]),
  ];
  return panel(
    'Pupils',
    h(
      'dl.figures.tally',
      counts.map(([label, count]) => h('div', h('dt', label), h('dd', formatNumber(Number(count))))),
    ),
    dataTable('Each pupil', ['Name', 'Id', 'Signed in', ...kinds.map(([, label]) => label)], rows),
    next && h('p.hint', `These are the first ${formatNumber(MOST_PUPILS)} players.`),
  );
}

/** @param {Tournament} tournament */
function contestRow(tournament) {
  const { id, name } = tournament;
  return h(
    'li.row',
    { key: id },
    h(
      'div.telling',
      nameLink(`/tournaments/${id}`, name),
      h('small', formatAndSize(tournament), ' · ', progressText(tournament)),
    ),
    gradesButton(tournament),
  );
}

/** @type {ViewFactory} */
export function classPage({ signal }) {
  const pupils = new Live(signal, readClass, changesClass, PAUSE_MS);
  /** @type {LiveList<Page<Tournament>>} */
  const contests = new LiveList(
    signal,
    CONTESTS,
    ({ take }) => take('/tournaments', { host: ADMIN_ID, house: 'false' }),
    ({ type }) => type.startsWith('tournament.'),
    PAUSE_MS,
  );
  const [freezing, contest] = [freezePanel(), contestPanel()];
  return {
    title: () => 'Class',
    draw: () => {
      const { items = [], next } = contests.value ?? {};
      return adminPage(
        'Class',
        loaded(pupils, (page) => [pupilsPanel(page), freezing(), contest(page.items)]),
        items.length > 0 &&
          panel('Your contests', h('ul', items.map(contestRow)), moreButton(contests, next)),
      );
    },
  };
}
