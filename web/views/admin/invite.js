// Bulk invitations: paste a list of names, and download a CSV of sign-in links.

/** @import { Invitation } from '../../state/invitations.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { signInLink } from '../../parts/account/recovery-link.js';
import { panel } from '../../parts/common/layout.js';
import { showStatus } from '../../parts/shell/footer.js';
import { invitations, inviteAll } from '../../state/invitations.js';
import { downloadCsv } from '../../ui/csv.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { pluralize } from '../../ui/format.js';
import { redraw } from '../../ui/redraw.js';
import { adminPage } from './common.js';

function download() {
  const rows = invitations.made.map(({ name, token = '' }) => [name, signInLink(token), token]);
  downloadCsv('sign-in-links.csv', [['name', 'link', 'token'], ...rows]);
  invitations.saved = true;
  redraw();
}

/** @param {Invitation} invitation */
function refusedRow({ line, name, fault, existing }) {
  return h(
    'li.row',
    h('div.telling', `Line ${line}: `, h('b', h('bdi', name)), h('p.refusal', fault)),
    existing && h('a.button', { href: `#/admin/players/${existing}` }, 'See that player'),
  );
}

function madePanel() {
  const { made, saved } = invitations;
  return panel(
    'Invited',
    h(
      'p.notice',
      saved
        ? 'The sheet has been downloaded. '
        : h('b', 'Download the sheet before you close this tab or sign out. '),
      'The links cannot be read again. Whoever has one can play as that player, so give each person only their own.',
    ),
    h(
      'p',
      h(
        'button.button.primary',
        { type: 'button', onclick: download },
        `Download ${pluralize(made.length, 'link')}`,
      ),
    ),
    h(
      'ul.names',
      made.map(({ name }) => h('li.tag', h('bdi', name))),
    ),
  );
}

/** @type {ViewFactory} */
export function invite() {
  const form = new Form('invite', { '/names': '' });
  const run = async () => {
    const before = invitations.made.length;
    await inviteAll(form.text('/names'));
    const { made, refused } = invitations;
    form.set('/names', refused.map(({ name }) => name).join('\n'));
    showStatus(
      `Invited ${pluralize(Math.max(0, made.length - before), 'player')}. ${pluralize(refused.length, 'line')} left over.`,
    );
  };
  const hint =
    'One on each line, as pasted from a column of a spreadsheet. Other players will see these names.';
  return {
    title: () => 'Invite players',
    draw: () =>
      adminPage(
        'Invite players',
        h(
          'div.panel',
          form.draw(
            { label: 'Invite', run, whyNot: form.text('/names').trim() ? null : 'Paste some names first.' },
            form.lines('/names', 'Names', { rows: 8, hint }),
          ),
        ),
        invitations.refused.length > 0 &&
          panel(
            'Not invited',
            h('p.hint', 'These are left in the box above, to be changed and sent again.'),
            h('ul', invitations.refused.map(refusedRow)),
          ),
        invitations.made.length > 0 && madePanel(),
      ),
  };
}
