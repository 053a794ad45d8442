// The form to host a tournament.

/** @import { TournamentFormat } from '../../api/types.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { write } from '../../api/client.js';
import { Problem } from '../../api/problem.js';
import { icon } from '../../art/icon.js';
import { keysOf } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import { FORMATS } from '../../game/tournament-labels.js';
import { heading, linkButton } from '../../parts/common/layout.js';
import { whyNot } from '../../state/actions.js';
import { hasSpecies } from '../../state/catalog.js';
import { isAdmin, mayCreate, session } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { Form, choice } from '../../ui/form.js';
import { duration } from '../../ui/format.js';
import { navigate } from '../../ui/router.js';

const PRIZES = { '/prizes/0': 'First prize', '/prizes/1': 'Second prize', '/prizes/2': 'Third prize' };
const DEFAULTS = {
  '/name': '',
  '/format': 'knockout',
  '/starts_at': '',
  '/ends_at': '',
  '/round_seconds': 10,
  '/matches_per_day': 10,
  '/entries_per_player': 1,
  '/repeat': '',
  '/cycles': 1,
  '/live': '',
  '/turn_seconds': 30,
  '/deals': '',
  '/house_fill': '',
  '/enter_everyone': '',
  ...Object.fromEntries(keysOf(PRIZES).map((pointer) => [pointer, ''])),
};

/** @type {[string, string][]} */
const PAUSES = [0, 3, 10, 60, 600, 3600, 86_400].map((seconds) => [
  String(seconds),
  seconds > 0 ? duration(seconds) : 'None',
]);

/** @type {[string, string][]} */
const REPEATS = [
  ['', 'Never'],
  ['daily', 'Daily'],
  ['weekly', 'Weekly'],
  ['monthly', 'Monthly'],
];

/**
 * Converts a local time field to UTC. Browsers report a half-filled field as empty, so check for that too.
 * @param {Form} form
 * @param {string} pointer
 */
function timeOf(form, pointer) {
  const input = /** @type {HTMLInputElement | null} */ (document.querySelector(`input[name="${pointer}"]`));
  const time = new Date(form.text(pointer));
  if (!Number.isNaN(time.getTime())) return time.toISOString();
  if (!form.text(pointer) && !input?.validity.badInput) return undefined;
  const errors = [{ pointer, detail: 'needs both a date and a time' }];
  throw new Problem({ status: 422, code: 'invalid_field', detail: 'A time is not whole.', errors });
}

/**
 * Which settings apply, given the others.
 * @param {Form} form
 */
function settingsOf(form) {
  const mayBeLive = form.text('/kind') === 'teams' && form.text('/format') !== 'ladder';
  const isLive = mayBeLive && Boolean(form.text('/live'));
  const hasCycles = form.text('/format') === 'round_robin' && !(isLive && form.number('/deals'));
  return { mayBeLive, isLive, hasCycles };
}

/** @param {Form} form */
function bodyOf(form) {
  const { isLive, hasCycles } = settingsOf(form);
  const isLadder = form.text('/format') === 'ladder';
  const repeat = form.text('/repeat') || undefined;
  const amounts = keysOf(PRIZES).map((pointer) => form.number(pointer) ?? 0);
  const prizes = amounts.slice(0, amounts.findLastIndex(Boolean) + 1);
  const pace = isLadder ? 'matches_per_day' : 'round_seconds';
  return {
    name: form.text('/name'),
    format: form.text('/format'),
    kind: form.text('/kind'),
    starts_at: timeOf(form, '/starts_at'),
    ends_at: isLadder && !repeat ? timeOf(form, '/ends_at') : undefined,
    [pace]: form.number(`/${pace}`),
    entries_per_player: form.number('/entries_per_player'),
    prizes: prizes.length > 0 ? prizes : undefined,
    repeat,
    house_fill: form.number('/house_fill') || undefined,
    enter_everyone: Boolean(form.text('/enter_everyone')) || undefined,
    ...(hasCycles && { cycles: form.number('/cycles') }),
    ...(isLive && {
      live: true,
      turn_seconds: form.number('/turn_seconds'),
      deals: form.number('/deals') || undefined,
    }),
  };
}

/** @param {Form} form */
function liveFields(form) {
  const { mayBeLive, isLive } = settingsOf(form);
  return [
    mayBeLive &&
      form.check('/live', 'Live', 'Entrants or their bots play the battles. Otherwise the server does.'),
    isLive &&
      h(
        'div.fields.even',
        form.field('/turn_seconds', 'Seconds for each turn', {
          type: 'number',
          hint: 'One who is absent loses on time.',
        }),
        form.field('/deals', 'Deals', {
          type: 'number',
          hint: 'For bots. Each deal is two battles at once, with dealt teams. Leave it empty to use the entrants’ own.',
        }),
      ),
  ];
}

/** @param {Form} form */
function fields(form) {
  /** @type {[string, string][]} */
  const kinds = [
    ['fighters', withNouns('{Fighters}')],
    ['creatures', withNouns('{Creatures}')],
  ];
  if (hasSpecies()) kinds.unshift(['teams', 'Teams']);
  const isLadder = form.text('/format') === 'ladder';
  /** @param {TournamentFormat} format */
  const described = (format) => [
    icon(format),
    h('span', FORMATS[format].name, h('small', FORMATS[format].blurb)),
  ];
  /** @type {(pointer: string, label: string, hint: string) => ReturnType<Form['field']>} */
  const time = (pointer, label, hint) =>
    form.field(pointer, label, { type: 'datetime-local', name: pointer, hint });
  return [
    form.field('/name', 'Name'),
    h(
      'div.formats',
      choice(
        'Format',
        keysOf(FORMATS).map((format) => [format, described(format)]),
        form.text('/format'),
        (format) => form.set('/format', format),
      ),
    ),
    h(
      'div.kinds',
      choice('For', kinds, form.text('/kind'), (kind) => form.set('/kind', kind)),
    ),
    liveFields(form),
    h(
      'div.columns.even',
      time('/starts_at', 'Start', 'In your own time zone. Leave it empty to start it yourself.'),
      isLadder && !form.text('/repeat') && time('/ends_at', 'End', 'Leave it empty to finish it yourself.'),
      isLadder
        ? form.field('/matches_per_day', 'Matches a day', { type: 'number', hint: 'For each entrant.' })
        : form.select('/round_seconds', 'Wait before each round', PAUSES, {
            hint:
              form.text('/kind') === 'fighters'
                ? 'Time to see the draw, and change a sealed skill.'
                : 'Time to see the draw.',
          }),
      form.field('/entries_per_player', 'Entries for each player', {
        type: 'number',
        hint: '0 allows any number.',
      }),
      settingsOf(form).hasCycles &&
        form.field('/cycles', 'Meetings', { type: 'number', hint: 'How often each pair meets.' }),
      form.field('/house_fill', 'Fill the field to', {
        type: 'number',
        hint: withNouns('The {house} adds entries at the start, up to this many in all.'),
      }),
      isAdmin() &&
        form.select('/repeat', 'Repeat', REPEATS, {
          hint: 'It needs a start. When one ends, the next opens.',
        }),
    ),
    isAdmin() &&
      form.check(
        '/enter_everyone',
        'Enter everyone',
        'At the start, each player who has not entered is entered.',
      ),
    isAdmin() &&
      h(
        'fieldset',
        h('legend', `Prizes, in ${form.text('/kind') === 'fighters' ? withNouns('{wealth}') : 'experience'}`),
        h(
          'div.fields.even',
          Object.entries(PRIZES).map(([pointer, label]) => form.field(pointer, label, { type: 'number' })),
        ),
      ),
  ];
}

/** @type {ViewFactory} */
export function newTournament() {
  const form = new Form('host', { ...DEFAULTS, '/kind': hasSpecies() ? 'teams' : 'fighters' });
  const run = async () => {
    const { id } = await write('POST', '/tournaments', bodyOf(form));
    navigate(`/tournaments/${id}`);
  };
  const lead = () =>
    session.player ? 'Anybody may enter it. You run it.' : 'Anybody may run what a guest hosts.';
  return {
    title: () => 'Host a tournament',
    draw: () =>
      h(
        'div.narrow.stack',
        heading('Host a tournament', mayCreate() ? lead() : 'Only a player may host one.'),
        mayCreate()
          ? h(
              'div.panel',
              form.draw(
                { label: 'Open it for entries', whyNot: whyNot(null, 'create_tournament'), run },
                fields(form),
              ),
            )
          : h('p', linkButton('#/account', 'Sign in', 'primary')),
      ),
  };
}
