// The Host panel: start, finish, cancel or delete a tournament, and manage its entries.

/** @import { Tournament } from '../../api/types.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
import { gather, write } from '../../api/client.js';
import { Problem } from '../../api/problem.js';
import { withNouns } from '../../game/nouns.js';
import { hasEnded, takesEntries } from '../../game/tournament-labels.js';
import { ADMIN_ID, isAdmin, mayActAs } from '../../state/session.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { navigate } from '../../ui/router.js';
import { panel } from '../common/layout.js';
import { showStatus } from '../shell/footer.js';
import { absentees } from './absentees.js';

const MAX_ENTRIES = 1024;

/** @param {Tournament} tournament */
async function enterOneOfTheHouse({ id }) {
  const [admins, field] = await Promise.all([
    gather('/fighters', { owner: ADMIN_ID }, MAX_ENTRIES),
    gather(`/tournaments/${id}/standings`, {}, MAX_ENTRIES),
  ]);
  const free = admins.items.find(
    (one) => one.house && !field.items.some(({ entrant }) => entrant.id === one.id),
  );
  if (!free) throw new Problem({ status: 409, code: 'duplicate_entry', detail: 'All of them are entered.' });
  await write('POST', `/tournaments/${id}/entries`, { entrant: free.id });
}

/** @param {Tournament} tournament */
function hostButtons(tournament) {
  const { id, name, status, format, kind, entries, repeat, house, enter_everyone, house_fill } = tournament;
  const path = `/tournaments/${id}`;
  const isFilled = house || enter_everyone || house_fill > 1;
  const series = repeat && !hasEnded(tournament) ? ' Its series ends too.' : '';
  return [
    status === 'open' &&
      actionButton({
        name: 'start',
        label: 'Start now',
        tone: 'primary',
        whyNot: format !== 'ladder' && !isFilled && entries < 2 ? 'It needs two entries.' : null,
        run: () => write('POST', `${path}/start`).then(() => showStatus(`${name} has started.`)),
      }),
    takesEntries(tournament) &&
      kind === 'fighters' &&
      !house &&
      world.rules.house.fighters > 0 &&
      actionButton({
        name: 'fill',
        label: withNouns('Add a {house} {fighter}'),
        run: () => enterOneOfTheHouse(tournament),
      }),
    status === 'running' &&
      format === 'ladder' &&
      actionButton({
        name: 'finish',
        label: 'Finish',
        confirm: `Finish ${name}? The standings become final, and any prizes are paid.`,
        run: () => write('POST', `${path}/finish`),
      }),
    !hasEnded(tournament) &&
      actionButton({
        name: 'cancel',
        label: 'Cancel',
        tone: 'danger',
        confirm: `Cancel ${name}? Nobody wins, and no prize is paid.${series}`,
        run: () => write('POST', `${path}/cancel`),
      }),
    actionButton({
      name: 'delete',
      label: 'Delete',
      tone: 'danger',
      confirm: `Delete ${name}? Its standings and any trophy go with it.${series} This cannot be undone.`,
      run: () => write('DELETE', path).then(() => navigate('/tournaments')),
    }),
  ];
}

/** @param {AbortSignal} signal */
export function hostPanel(signal) {
  const missing = absentees(signal);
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
      { label: 'Remove', tone: 'danger', confirm, whyNot: chosen ? null : 'First choose an entry.', run },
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
      h('div.actions', hostButtons(tournament)),
      removal(data),
      isAdmin() && takesEntries(tournament) && missing(tournament),
    );
  };
}
