// The admin's view of one player: rename, set the external id, replace tokens, suspend or erase.

/** @import { Player } from '../../api/types.js' */
/** @import { Pager } from '../../state/live-list.js' */
/** @import { Holdings } from '../../state/roster.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { read, write } from '../../api/client.js';
import { nameOf, pathOf } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import { signInLink } from '../../parts/account/recovery-link.js';
import { explainNoResponse, shownOnce, tokenList } from '../../parts/account/tokens.js';
import { eraseButton } from '../../parts/common/erase.js';
import { empty, loadedOrNotFound, moreButton, nameLink, panel } from '../../parts/common/layout.js';
import { renameForm } from '../../parts/common/rename-form.js';
import { LiveList } from '../../state/live-list.js';
import { about } from '../../state/live.js';
import { ROSTER_PAGE_SIZE, readHoldings } from '../../state/roster.js';
import { ADMIN_ID } from '../../state/session.js';
import { actionButton } from '../../ui/action.js';
import { copyable } from '../../ui/copy.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { adminPage } from './common.js';

/** @type {ViewFactory} */
export function managePlayer({ id, signal }) {
  const path = `/players/${id}`;
  /** @type {(pager: Pager) => Promise<{player: Player, holdings: Holdings}>} */
  const load = async (pager) => ({ player: await read(path), holdings: await readHoldings(id, pager) });
  const live = new LiveList(signal, ROSTER_PAGE_SIZE, load, about(id));
  const rename = renameForm(path);
  const isBuiltIn = id === ADMIN_ID;
  const panels = isBuiltIn ? [] : [externalIdPanel(path), accessPanel(signal, path), conductPanel(path)];
  return {
    title: () => live.value?.player.name ?? 'Player',
    draw: () =>
      loadedOrNotFound(live, ({ player, holdings }) =>
        adminPage(
          player.name,
          isBuiltIn
            ? h('p.notice', 'The admin is built in, and cannot be renamed, suspended or erased.')
            : panel('Name', rename(player.name)),
          panel('Roster', holdingsList(holdings), moreButton(live, holdings.partial)),
          panels.map((draw) => draw(player)),
        ),
      ),
  };
}

/** @param {string} path */
function externalIdPanel(path) {
  const pointer = '/external_id';
  const form = new Form('external', { [pointer]: '' }, { duplicate_external_id: pointer });
  const typed = () => form.text(pointer).trim();
  const run = () => write('PATCH', path, { external_id: typed() || null });
  const hint = 'Their id in your class list or another system. Only you see it. It is in the grades.';
  /** @param {Player} player */
  return ({ external_id = '' }) => {
    form.follow({ [pointer]: external_id });
    const whyNot = typed() === external_id ? 'Type another id first.' : null;
    return panel(
      'In your own records',
      form.draw(
        { label: 'Change the id', tone: 'plain', run, whyNot },
        form.field(pointer, 'External id', { hint }),
      ),
    );
  };
}

/** @param {Holdings} holdings */
function holdingsList({ fighters, creatures, people }) {
  const links = [
    ...[...fighters, ...creatures].map((one) => nameLink(pathOf(one), nameOf(one))),
    ...people.map(({ id, name }) => nameLink(`/people/${id}`, name)),
  ];
  if (links.length === 0) return empty('They own nothing.');
  return [
    h('p.hint', withNouns('Open one to grant it {wealth}, rename it or erase it.')),
    h(
      'ul',
      links.map((link) => h('li.row', h('div.telling', link))),
    ),
  ];
}

/**
 * @param {AbortSignal} signal
 * @param {string} path
 */
function accessPanel(signal, path) {
  const tokens = tokenList(signal, path);
  const issued = shownOnce(signal);
  const run = async () => {
    issued.set(null);
    await write('DELETE', `${path}/tokens`);
    const { token } = await write('POST', `${path}/tokens`, { label: 'From the admin' }).catch(
      explainNoResponse('The old tokens are revoked, but no new one came. Try again.'),
    );
    issued.set(token);
  };
  /** @param {Player} player */
  return ({ name }) => {
    const token = issued.token();
    return panel(
      'Tokens',
      tokens(),
      token &&
        h(
          'div.notice.stack',
          h('p', 'Give them this link. It is shown only once.'),
          copyable(signInLink(token)),
        ),
      actionButton({
        name: 'replace',
        label: 'Replace a lost token',
        hint: 'Revokes all of theirs, and gives you a new sign-in link for them.',
        confirm: `Sign ${name} out everywhere? Every token and link of theirs will stop working.`,
        run,
      }),
    );
  };
}

/** @param {string} path */
function conductPanel(path) {
  const pointer = '/suspension_reason';
  const form = new Form('suspend', { [pointer]: '' });
  const suspend = async () => {
    const reason = form.text(pointer).trim();
    await write('PATCH', path, { suspended: true, ...(reason && { suspension_reason: reason }) });
    form.set(pointer, '');
  };
  const ends = 'Their requests, battles and tournament entries end, and do not come back.';
  const wiped = 'All that they own is deleted, and every name of theirs is wiped from history.';

  /** @param {Player} player */
  const suspension = ({ name }) => [
    h('p', 'A suspended player cannot play, and leaves the leaderboards, until you lift it.'),
    form.draw(
      { label: 'Suspend', tone: 'plain', confirm: `Suspend ${name}? ${ends}`, run: suspend },
      form.field(pointer, 'Reason', { maxlength: 200, hint: 'Optional. Only you and they see it.' }),
    ),
  ];
  /** @param {Player} player */
  const lifting = ({ suspension_reason: reason }) => [
    h('p.notice', 'They are suspended. ', reason ? ['Reason: ', h('bdi', reason)] : 'No reason was given.'),
    actionButton({
      name: 'lift',
      label: 'Lift the suspension',
      run: () => write('PATCH', path, { suspended: false }),
    }),
  ];
  /** @param {Player} player */
  return (player) =>
    panel('Conduct', (player.suspended ? lifting : suspension)(player), eraseButton(player, wiped));
}
