// The form that enters every player in a round robin, and starts it.

/** @import { Kind, Pupil } from '../../state/class.js' */
/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { asProblem } from '../../api/problem.js';
import { withNouns } from '../../game/nouns.js';
import { panel } from '../../parts/common/layout.js';
import { showStatus } from '../../parts/shell/footer.js';
import { hasSpecies } from '../../state/catalog.js';
import { h } from '../../ui/dom.js';
import { Form, choice } from '../../ui/form.js';
import { formatNumber, pluralize } from '../../ui/format.js';
import { navigate } from '../../ui/router.js';

/** @typedef {Kind | 'bots'} Contest */

const NAMED = 10;
/** The server's limits for a round robin. */
const MOST_ENTRIES = 128;
const MOST_MATCHES = 20_000;

/** @returns {[Contest, Child][]} */
function contests() {
  /** @type {(contest: Contest, name: string, blurb: string) => [Contest, Child]} */
  const tile = (contest, name, blurb) => [contest, h('span', withNouns(name), h('small', blurb))];
  const duels = [
    tile('fighters', '{Fighters}', 'The server plays them, with random skills.'),
    tile('creatures', '{Creatures}', 'The server plays them.'),
  ];
  const teams = [
    tile('bots', 'Bots', 'Each pupil’s program plays live, with dealt teams.'),
    tile('teams', 'Teams', 'The server plays the teams that pupils built.'),
  ];
  return hasSpecies() ? [...teams, ...duels] : duels;
}

/** @param {Form} form */
function bodyOf(form) {
  const kind = form.text('/kind');
  const terms =
    kind === 'bots'
      ? {
          kind: 'teams',
          live: true,
          deals: form.number('/deals'),
          turn_seconds: form.number('/turn_seconds'),
        }
      : { kind, cycles: form.number('/cycles') };
  return { name: form.text('/name'), format: 'round_robin', enter_everyone: true, ...terms };
}

/**
 * Why the contest could not start, or null.
 * @param {Form} form
 * @param {number} entries
 */
function obstacle(form, entries) {
  if (entries < 2) return 'It needs two pupils who can be entered.';
  if (entries > MOST_ENTRIES) return `A round robin takes ${MOST_ENTRIES} pupils at most. Host a knockout.`;
  if (!form.text('/name').trim()) return 'Give it a name first.';
  const [noun, matchesEach] = form.text('/kind') === 'bots' ? ['deal', 2] : ['meeting', 1];
  const asked = form.number(noun === 'deal' ? '/deals' : '/cycles') ?? 0;
  const most = Math.floor(MOST_MATCHES / ((entries * (entries - 1)) / 2) / matchesEach);
  if (asked <= most) return null;
  return `That is over ${formatNumber(MOST_MATCHES)} matches. ${entries} pupils can have ${pluralize(most, noun)} at most.`;
}

/** @param {Pupil[]} absent */
function absentNotice(absent) {
  const names = absent.slice(0, NAMED).map(({ name }, place) => [place > 0 && ', ', h('bdi', name)]);
  return h(
    'p.notice',
    h('b', `${pluralize(absent.length, 'pupil')} cannot be entered: `),
    names,
    absent.length > NAMED && ' and others',
    '. The grades will have a row for each, with no rank.',
  );
}

export function contestPanel() {
  const form = new Form('contest', {
    '/name': 'The final',
    '/kind': contests()[0][0],
    '/cycles': 5,
    '/deals': 3,
    '/turn_seconds': 10,
  });
  /** A contest whose start got no answer. The next press starts that one, and makes no other. */
  let unstarted = '';

  const run = async () => {
    unstarted ||= `/tournaments/${(await write('POST', '/tournaments', bodyOf(form))).id}`;
    const path = unstarted;
    try {
      await write('POST', `${path}/start`);
    } catch (error) {
      if (asProblem(error).passing) throw error;
      unstarted = '';
      await write('DELETE', path);
      throw error;
    }
    showStatus('');
    navigate(path);
  };

  /** @param {Pupil[]} pupils */
  return (pupils) => {
    const kind = /** @type {Contest} */ (form.text('/kind'));
    const absent = pupils.filter((pupil) => pupil.suspended || (kind !== 'bots' && pupil[kind].length === 0));
    const whyNot = obstacle(form, pupils.length - absent.length);
    /** @type {(pointer: string, label: string, hint: string) => Child} */
    const number = (pointer, label, hint) => form.field(pointer, label, { type: 'number', hint });
    return panel(
      'A contest for everyone',
      form.draw(
        { label: 'Run the contest', run, whyNot },
        h('p', 'A round robin, which starts at once. Freeze the world first, so that no entry changes.'),
        form.field('/name', 'Name'),
        h(
          'div.formats',
          choice('Played by', contests(), kind, (chosen) => form.set('/kind', chosen)),
        ),
        h(
          'div.fields.even',
          kind === 'bots'
            ? [
                number('/deals', 'Deals', 'For each pair. Each is played twice, with the teams swapped.'),
                number('/turn_seconds', 'Seconds for each turn', 'A bot that is absent loses on time.'),
              ]
            : number('/cycles', 'Meetings', 'How often each pair meets. More leaves less to luck.'),
        ),
        absent.length > 0 && absentNotice(absent),
      ),
    );
  };
}
