// For the admin: the players who have no entry in a tournament, each with a button to enter them.

/** @import { Page, Standing, Tournament } from '../../api/types.js' */
/** @import { Pupil } from '../../state/class.js' */
import { gather, write } from '../../api/client.js';
import { withNouns } from '../../game/nouns.js';
import { entrantPlaceholder } from '../../game/tournament-labels.js';
import { whyNot } from '../../state/actions.js';
import { MOST_PUPILS, changesClass, readClass } from '../../state/class.js';
import { Live, about } from '../../state/live.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { redraw } from '../../ui/redraw.js';
import { empty, loaded, nameLink, plainButton } from '../common/layout.js';

const PAUSE_MS = 2000;

/** @param {string} id */
async function readAbsent(id) {
  /** @type {[Page<Pupil>, Page<Standing>]} */
  const [pupils, field] = await Promise.all([
    readClass(),
    gather(`/tournaments/${id}/standings`, {}, 2 * MOST_PUPILS),
  ]);
  const entered = new Set(field.items.map(({ owner }) => owner?.id));
  return pupils.items.filter((pupil) => !pupil.suspended && !entered.has(pupil.id));
}

/**
 * @param {Tournament} tournament
 * @param {Pupil} pupil
 */
function row(tournament, pupil) {
  const [oldest] = pupil[tournament.kind];
  const run = () => write('POST', `/tournaments/${tournament.id}/entries`, { entrant: oldest.id });
  return h(
    'li.row',
    { key: pupil.id },
    h('div.telling', nameLink(`/admin/players/${pupil.id}`, pupil.name)),
    oldest
      ? actionButton({
          name: `enter-${pupil.id}`,
          label: `Enter ${oldest.name}`,
          whyNot: whyNot(oldest.id, 'enter', tournament.id),
          run,
        })
      : h('span.tag.amber', withNouns(`No ${entrantPlaceholder(tournament)}`)),
  );
}

/**
 * It reads every player, so it waits to be asked.
 * @param {AbortSignal} signal
 */
export function absentees(signal) {
  /** @type {Live<Pupil[]> | undefined} */
  let live;
  /** @param {Tournament} tournament */
  return (tournament) => {
    const { id } = tournament;
    const show = () => {
      live = new Live(
        signal,
        () => readAbsent(id),
        (event) => changesClass(event) || about(id)(event),
        PAUSE_MS,
      );
      redraw();
    };
    if (!live) return h('p', plainButton('See who is missing', show));
    return [
      h('h3', 'Not entered'),
      loaded(live, (absent) =>
        absent.length > 0
          ? h(
              'ul',
              absent.map((pupil) => row(tournament, pupil)),
            )
          : empty('Every player has an entry.'),
      ),
    ];
  };
}
