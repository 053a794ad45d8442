// The admin's view of one player: rename, replace tokens, suspend or erase.

/** @import { Player } from '../../api/types.js' */
/** @import { Pager } from '../../state/live-list.js' */
/** @import { Holdings } from '../../state/roster.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { read, write } from '../../api/client.js';
import { nameOf, pathOf } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import { signInLink } from '../../parts/account/recovery-link.js';
import { explainNoResponse, tokenList } from '../../parts/account/tokens.js';
import { eraseButton } from '../../parts/common/erase.js';
import { empty, loadedOrNotFound, moreButton, nameLink, panel } from '../../parts/common/layout.js';
import { renameForm } from '../../parts/common/rename-form.js';
import { LiveList } from '../../state/live-list.js';
import { about } from '../../state/live.js';
import { ROSTER_PAGE_SIZE, readHoldings } from '../../state/roster.js';
import { actionButton } from '../../ui/action.js';
import { copyable } from '../../ui/copy.js';
import { h } from '../../ui/dom.js';
import { adminPage } from './common.js';

/** @type {ViewFactory} */
export function managePlayer({ id, signal }) {
  const path = `/players/${id}`;
  /** @type {(pager: Pager) => Promise<{player: Player, holdings: Holdings}>} */
  const load = async (pager) => ({ player: await read(path), holdings: await readHoldings(id, pager) });
  const live = new LiveList(signal, ROSTER_PAGE_SIZE, load, about(id));
  const rename = renameForm(path);
  const access = accessPanel(signal, path);
  return {
    title: () => live.value?.player.name ?? 'Player',
    draw: () =>
      loadedOrNotFound(live, ({ player, holdings }) =>
        adminPage(
          player.name,
          panel('Name', rename(player.name)),
          panel('Roster', holdingsList(holdings), moreButton(live, holdings.partial)),
          access(player),
          conductPanel(player),
        ),
      ),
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
  let link = '';
  const run = async () => {
    link = '';
    await write('DELETE', `${path}/tokens`);
    const { token } = await write('POST', `${path}/tokens`, { label: 'From the admin' }).catch(
      explainNoResponse('The old tokens are revoked, but no new one came. Try again.'),
    );
    link = signInLink(token);
  };
  /** @param {Player} player */
  return ({ name }) =>
    panel(
      'Tokens',
      tokens(),
      link && h('div.notice.stack', h('p', 'Give them this link. It is shown only once.'), copyable(link)),
      actionButton({
        name: 'replace',
        label: 'Replace a lost token',
        hint: 'Revokes all of theirs, and gives you a new sign-in link for them.',
        confirm: `Sign ${name} out everywhere? Every token and link of theirs will stop working.`,
        run,
      }),
    );
}

/** @param {Player} player */
function conductPanel(player) {
  const { id, name, suspended } = player;
  const ends = 'Their requests, battles and tournament entries end, and do not come back.';
  const suspension = actionButton({
    name: 'suspend',
    label: suspended ? 'Lift the suspension' : 'Suspend',
    hint: suspended
      ? 'They are suspended now.'
      : 'They cannot play, and leave the leaderboards, until you lift it.',
    confirm: suspended ? undefined : `Suspend ${name}? ${ends}`,
    stateKey: suspended,
    run: () => write('PATCH', `/players/${id}`, { suspended: !suspended }),
  });
  const wiped = 'All that they own is deleted, and every name of theirs is wiped from history.';
  return panel('Conduct', h('div.actions', suspension, eraseButton(player, wiped)));
}
