// The Host panel: start, finish, cancel or delete a tournament, and manage its entries.

/** @import { Fighter, Tournament, WorldEvent } from '../../api/types.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
/** @import { Child } from '../../ui/dom.js' */
import { HOME } from '../../api/address.js';
import { gather, write } from '../../api/client.js';
import { withNouns } from '../../game/nouns.js';
import { hasEnded, takesEntries } from '../../game/tournament-labels.js';
import { whyNot } from '../../state/actions.js';
import { Live, about } from '../../state/live.js';
import { ADMIN_ID, isAdmin, mayActAs } from '../../state/session.js';
import { takesSignUps, world, worldName } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { copyable } from '../../ui/copy.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { navigate } from '../../ui/router.js';
import { panel } from '../common/layout.js';
import { showStatus } from '../shell/footer.js';
import { absentees } from './absentees.js';

const MAX_ENTRIES = 1024;
const PAUSE_MS = 1500;
const TOO_SMALL = 'With fewer than two entries, starting it cancels it.';

/**
 * One of the house's fighters that is not entered.
 * @param {string} id
 * @returns {Promise<Fighter | null>}
 */
async function readSpare(id) {
  const [admins, field] = await Promise.all([
    gather('/fighters', { owner: ADMIN_ID }, MAX_ENTRIES),
    gather(`/tournaments/${id}/standings`, {}, MAX_ENTRIES),
  ]);
  const entered = new Set(field.items.flatMap(({ entrant, withdrawn }) => (withdrawn ? [] : entrant.id)));
  return admins.items.find((one) => one.house && !entered.has(one.id)) ?? null;
}

/** @param {AbortSignal} signal */
function addHouseButton(signal) {
  /** @type {Live<Fighter | null> | undefined} */
  let live;
  /** @param {Tournament} tournament */
  return (tournament) => {
    const { id, kind, house } = tournament;
    if (!takesEntries(tournament) || kind !== 'fighters' || house || !world.rules.house.fighters) return null;
    const changesField = (/** @type {WorldEvent} */ event) =>
      event.type.startsWith('tournament.') && about(id)(event);
    const spare = (live ??= new Live(signal, () => readSpare(id), changesField, PAUSE_MS)).value;
    return actionButton({
      name: 'fill',
      label: withNouns('Add a {house} {fighter}'),
      whyNot: spare === null ? 'All of them are entered.' : spare && whyNot(spare.id, 'enter', id),
      waiting: !spare,
      run: () => write('POST', `/tournaments/${id}/entries`, { entrant: spare?.id }),
    });
  };
}

/** @param {Tournament} tournament */
function invitation({ id, name }) {
  const who = takesSignUps()
    ? 'Anyone who follows it can sign up and enter.'
    : 'Only those who are players here already can enter.';
  return [
    h('h3', 'Invite players'),
    copyable(`Come and enter ${name}, in ${worldName()}: ${HOME.href}#/tournaments/${id}`),
    h('p.hint', who),
  ];
}

/**
 * @param {Tournament} tournament
 * @param {Child} addHouse
 */
function hostButtons(tournament, addHouse) {
  const { id, name, status, format, repeat, entries, enter_everyone, house_fill } = tournament;
  const isTooSmall = format !== 'ladder' && !enter_everyone && Math.max(entries, house_fill) < 2;
  const path = `/tournaments/${id}`;
  const series = repeat && !hasEnded(tournament) ? ' Its series ends too.' : '';
  return [
    status === 'open' &&
      actionButton({
        name: 'start',
        label: 'Start now',
        tone: 'primary',
        whyNot: whyNot(id, 'start'),
        hint: isTooSmall ? TOO_SMALL : format !== 'ladder' && 'Nobody can enter after that.',
        confirm: isTooSmall ? `Start ${name}? ${TOO_SMALL}` : undefined,
        run: () =>
          write('POST', `${path}/start`).then(() => isTooSmall || showStatus(`${name} has started.`)),
      }),
    addHouse,
    status === 'running' &&
      format === 'ladder' &&
      actionButton({
        name: 'finish',
        label: 'Finish',
        whyNot: whyNot(id, 'finish'),
        confirm: `Finish ${name}? The standings become final, and any prizes are paid.`,
        run: () => write('POST', `${path}/finish`),
      }),
    !hasEnded(tournament) &&
      actionButton({
        name: 'cancel',
        label: 'Cancel',
        whyNot: whyNot(id, 'cancel'),
        tone: 'danger',
        confirm: `Cancel ${name}? Nobody wins, and no prize is paid.${series}`,
        run: () => write('POST', `${path}/cancel`),
      }),
    actionButton({
      name: 'delete',
      label: 'Delete',
      whyNot: whyNot(id, 'delete'),
      tone: 'danger',
      confirm: `Delete ${name}? Its standings and any trophy go with it.${series} This cannot be undone.`,
      run: () => write('DELETE', path).then(() => navigate('/tournaments')),
    }),
  ];
}

/** @param {AbortSignal} signal */
export function hostPanel(signal) {
  const missing = absentees(signal);
  const addHouse = addHouseButton(signal);
  const form = new Form('remove', { '/entrant': '' });

  /** @param {TournamentData} data */
  function removal({ tournament, standings }) {
    const entries = standings.items.filter(({ withdrawn }) => !withdrawn);
    if (hasEnded(tournament) || entries.length === 0) return null;
    const chosen = entries.find(({ entrant }) => entrant.id === form.text('/entrant'))?.entrant;
    /** @type {[string, string][]} */
    const options = entries.map(({ entrant: { id, name }, owner }) => [
      id,
      owner ? `${name} (${owner.name})` : name,
    ]);
    const run = async () => {
      await write('DELETE', `/tournaments/${tournament.id}/entries/${chosen?.id}`);
      form.set('/entrant', '');
    };
    const confirm = `Remove ${chosen?.name}? Another player whose entry you remove cannot enter again.`;
    return form.draw(
      {
        label: 'Remove',
        tone: 'danger',
        confirm,
        whyNot: chosen ? whyNot(chosen.id, 'withdraw', tournament.id) : 'First choose an entry.',
        run,
      },
      form.select('/entrant', 'Entry to remove', [['', 'Choose one…'], ...options]),
    );
  }

  /** @param {TournamentData} data */
  return (data) => {
    const { tournament } = data;
    if (!mayActAs({ owner: tournament.host })) return null;
    return panel(
      'Host',
      !tournament.host && h('p.hint', 'A guest made this, so anybody may run it.'),
      h('div.actions', hostButtons(tournament, addHouse(tournament))),
      takesEntries(tournament) && invitation(tournament),
      removal(data),
      isAdmin() && takesEntries(tournament) && missing(tournament),
    );
  };
}
