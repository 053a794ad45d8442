// Lets the home world's admin create and delete the server's other worlds.

/** @import { Page } from '../../api/types.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { urlOf } from '../../api/address.js';
import { write } from '../../api/client.js';
import { signInLink } from '../../parts/account/recovery-link.js';
import { explainNoResponse } from '../../parts/account/tokens.js';
import { GameFile } from '../../parts/common/game-file.js';
import { empty, loaded, moreButton, panel } from '../../parts/common/layout.js';
import { showStatus } from '../../parts/shell/footer.js';
import { LiveList } from '../../state/live-list.js';
import { actionButton } from '../../ui/action.js';
import { copyable } from '../../ui/copy.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { ago } from '../../ui/format.js';
import { adminPage } from './common.js';

/** @typedef {{name: string, created_at: string}} World */
/** @typedef {{world: World, token: string}} Issued */

const ROWS = 20;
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

/** @param {Issued} issued */
function issuedPanel({ world: { name }, token }) {
  const link = signInLink(token, addressOf(name));
  return panel(
    `The admin’s link for ${name}`,
    h('p.notice', h('b', 'Copy it now: it is shown this once. '), 'Whoever has it runs that world.'),
    copyable(link),
    h('p', h('a.button.primary', { href: link, target: '_blank' }, 'Open the world')),
  );
}

/** @type {ViewFactory} */
export function worlds({ signal }) {
  /** @type {Issued | null} */
  let issued = null;
  /** @type {LiveList<Page<World>>} Changes to worlds emit no events, so this reloads only after an action. */
  const list = new LiveList(
    signal,
    ROWS,
    ({ take }) => take('/worlds'),
    () => false,
  );
  const form = new Form(
    'world',
    { '/name': '', '/rules': 'arena', '/private': '' },
    { duplicate_world: '/name' },
  );
  const file = new GameFile(signal, { newWorld: true });
  const usesFile = () => form.text('/rules') === 'file';

  const builtIn = () => {
    const name = form.text('/rules');
    return form.text('/private') ? { extends: name, entry: { access: 'invite', private: true } } : name;
  };

  const make = async () => {
    const name = form.text('/name').trim();
    issued = await write('POST', '/worlds', {
      name,
      rules: usesFile() ? file.body : builtIn(),
    }).catch(
      explainNoResponse('No answer came. Reload this page: if the world is listed, replace its token.'),
    );
    form.set('/name', '');
    showStatus(`Made the world ${name}.`);
  };

  /** @param {World} world */
  const row = ({ name, created_at }) =>
    h(
      'li.row',
      { key: name },
      h('div.telling', h('a.name', { href: addressOf(name) }, name), h('small', 'Made ', ago(created_at))),
      actionButton({
        name: `token-${name}`,
        label: 'Replace the token',
        confirm: `Replace the admin’s token of ${name}? The old one stops working.`,
        run: async () => {
          issued = await write('POST', `/worlds/${name}/admin-token`).catch(
            explainNoResponse(
              'No answer came, and the old token may have stopped working. Replace it again.',
            ),
          );
          scrollTo(0, 0);
          showStatus(`Replaced the admin’s token of ${name}.`);
        },
      }),
      actionButton({
        name: `delete-${name}`,
        label: 'Delete',
        tone: 'danger',
        confirm: `Delete the world ${name}, with all its players and its history? This cannot be undone.`,
        run: async () => {
          await write('DELETE', `/worlds/${name}`);
          if (issued?.world.name === name) issued = null;
          showStatus(`Deleted the world ${name}.`);
        },
      }),
    );

  return {
    title: () => 'Worlds',
    draw: () =>
      adminPage(
        'Worlds',
        issued && issuedPanel(issued),
        panel(
          'A new world',
          form.draw(
            { label: 'Make the world', run: make, whyNot: usesFile() ? file.whyNot : null },
            form.field('/name', 'Name', {
              autocapitalize: 'none',
              hint: 'The end of its address: small letters, digits, hyphens and underscores.',
            }),
            form.select('/rules', 'Rules', RULESETS, { hint: 'Its admin can change them there.' }),
            usesFile()
              ? [
                  file.draw(),
                  h('p.hint', 'For a private world, the file sets entry.private and entry.access.'),
                ]
              : form.check(
                  '/private',
                  'Private',
                  'Only those you invite can see it or play, as for a class.',
                ),
          ),
        ),
        panel(
          'On this server',
          loaded(list, ({ items, next }) => [
            items.length > 0
              ? h('ul', items.map(row))
              : empty('Only this one. Each new world has its own players, rules and history.'),
            moreButton(list, next),
          ]),
        ),
      ),
  };
}
