// Lets the home world's admin create and delete the server's other worlds.

/** @import { Page } from '../../api/types.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { IS_LISTED, urlOf } from '../../api/address.js';
import { read, write } from '../../api/client.js';
import { asProblem } from '../../api/problem.js';
import { signInLink } from '../../parts/account/recovery-link.js';
import { explainNoResponse } from '../../parts/account/tokens.js';
import { GameFile } from '../../parts/common/game-file.js';
import { empty, linkButton, loaded, moreButton, panel, plainButton } from '../../parts/common/layout.js';
import { showStatus } from '../../parts/shell/footer.js';
import { LiveList } from '../../state/live-list.js';
import { Live } from '../../state/live.js';
import { worldLinks } from '../../state/world-links.js';
import { actionButton } from '../../ui/action.js';
import { copyable } from '../../ui/copy.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { ago } from '../../ui/format.js';
import { redraw } from '../../ui/redraw.js';
import { adminPage } from './common.js';

/** @typedef {{name: string, created_at: string}} World */

const ROWS = 20;
const NAME = /^[a-z0-9_-]{1,48}$/;
/** @type {[string, string][]} */
const RULESETS = [
  ['arena', 'Arena: a public game'],
  ['wilds', 'Wilds: catch creatures, and battle in teams'],
  ['league', 'League: stakes and limits'],
  ['classic', 'Classic: a sandbox'],
  ['file', 'Your own game, from a file'],
];

/** @param {string} name */
const addressOf = (name) => urlOf(`/worlds/${name}/`);

/** @param {[name: string, token: string]} issued */
function linkPanel([name, token]) {
  const link = signInLink(token, addressOf(name));
  const forget = () => {
    worldLinks.delete(name);
    redraw();
  };
  return panel(
    `The admin’s link for ${name}`,
    h('p.notice', h('b', 'Copy it now: only this tab has it. '), 'Whoever has it runs that world.'),
    copyable(link),
    h(
      'div.actions',
      h('a.button.primary', { href: link, target: '_blank' }, 'Open the world'),
      plainButton('I have saved it', forget),
    ),
  );
}

/** @param {{world: World, token: string}} issued */
function showLink({ world: { name }, token }) {
  // The newest is drawn first.
  worldLinks.delete(name);
  worldLinks.set(name, token);
  scrollTo(0, 0);
}

/** @param {AbortSignal} signal */
function newWorldPanel(signal) {
  const form = new Form(
    'world',
    { '/name': '', '/rules': 'arena', '/private': '' },
    { duplicate_world: '/name' },
  );
  const file = new GameFile(signal, { newWorld: true });
  const usesFile = () => form.text('/rules') === 'file';
  const name = () => form.text('/name').trim();
  /** @type {Live<World | undefined>} The world that has the typed name already. */
  const namesake = new Live(
    signal,
    async () => (NAME.test(name()) ? (await read('/worlds', { name: name() })).items[0] : undefined),
    () => false,
  );
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    form.set('/name', target.value);
    namesake.refreshSoon();
  };

  const whyNot = () => {
    if (!name()) return 'Give it a name first.';
    if (!NAME.test(name())) return 'The name must be 1 to 48 of a-z, 0-9, hyphens and underscores.';
    if (namesake.value?.name === name()) return `There is a world named ${name()} already.`;
    return usesFile() ? file.whyNot : null;
  };
  const run = async () => {
    const issued = await write('POST', '/worlds', {
      name: name(),
      rules: usesFile() ? file.body : form.text('/rules'),
      ...(form.text('/private') && { private: true }),
    }).catch(
      explainNoResponse('No answer came. Reload this page: if the world is listed, replace its token.'),
    );
    showLink(issued);
    form.set('/name', '');
    showStatus(`Made the world ${issued.world.name}.`);
  };

  return () =>
    panel(
      'A new world',
      form.draw(
        { label: 'Make the world', run, whyNot: whyNot() },
        form.field('/name', 'Name', {
          autocapitalize: 'none',
          hint: 'The end of its address: small letters, digits, hyphens and underscores.',
          oninput,
        }),
        form.select('/rules', 'Rules', RULESETS, { hint: 'Its admin can change them there.' }),
        usesFile() && file.draw(),
        form.check('/private', 'Private', 'Only those you invite can see it or play, as for a class.'),
      ),
    );
}

/** @param {string} name */
async function replaceToken(name) {
  try {
    showLink(await write('POST', `/worlds/${name}/admin-token`));
  } catch (error) {
    if (asProblem(error).inDoubt) worldLinks.delete(name);
    explainNoResponse('No answer came, and the old token may have stopped working. Replace it again.')(error);
  }
  showStatus(`Replaced the admin’s token of ${name}.`);
}

/** @param {World} world */
function worldRow({ name, created_at }) {
  return h(
    'li.row',
    { key: name },
    h('div.telling', h('a.name', { href: addressOf(name) }, name), h('small', 'Made ', ago(created_at))),
    actionButton({
      name: `token-${name}`,
      label: 'Replace the token',
      confirm: `Replace the admin’s token of ${name}? The old one stops working.`,
      run: () => replaceToken(name),
    }),
    actionButton({
      name: `delete-${name}`,
      label: 'Delete',
      tone: 'danger',
      confirm: `Delete the world ${name}, with all its players and its history? This cannot be undone.`,
      run: async () => {
        await write('DELETE', `/worlds/${name}`);
        worldLinks.delete(name);
        showStatus(`Deleted the world ${name}.`);
      },
    }),
  );
}

function notHere() {
  return panel(
    'On this server',
    h('p', 'The server’s admin makes and deletes worlds in the home world.'),
    h('p', linkButton(new URL('../../#/admin/worlds', urlOf('/')).href, 'To the home world')),
  );
}

/** @type {ViewFactory} */
export function worlds({ signal }) {
  const title = () => 'Worlds';
  if (IS_LISTED) return { title, draw: () => adminPage('Worlds', notHere()) };
  /** @type {LiveList<Page<World>>} Changes to worlds emit no events, so this reloads only after an action. */
  const list = new LiveList(
    signal,
    ROWS,
    ({ take }) => take('/worlds'),
    () => false,
  );
  const newWorld = newWorldPanel(signal);
  return {
    title,
    draw: () =>
      adminPage(
        'Worlds',
        [...worldLinks].reverse().map(linkPanel),
        newWorld(),
        panel(
          'On this server',
          loaded(list, ({ items, next }) => [
            items.length > 0
              ? h('ul', items.map(worldRow))
              : empty('Only this one. Each new world has its own players, rules and history.'),
            moreButton(list, next),
          ]),
        ),
      ),
  };
}
