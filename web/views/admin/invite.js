// Bulk invitations: paste or upload a class list, and download a CSV of sign-in links.

/** @import { ViewFactory } from '../../ui/router.js' */
import { asProblem } from '../../api/problem.js';
import { signInLink } from '../../parts/account/recovery-link.js';
import { linkButton, panel } from '../../parts/common/layout.js';
import { showStatus } from '../../parts/shell/footer.js';
import { invitations, inviteAll } from '../../state/invitations.js';
import { fileName } from '../../state/world.js';
import { downloadCsv } from '../../ui/csv.js';
import { h } from '../../ui/dom.js';
import { pluralize } from '../../ui/format.js';
import { redraw } from '../../ui/redraw.js';
import { ClassList } from './class-list.js';
import { adminPage } from './common.js';

const LOST =
  'No answer came, so some may be invited without a link. If the preview says that they are already invited, make new links for them.';

function download() {
  const rows = [...invitations.made.values()].map(({ name, external_id, token }) => [
    name,
    external_id,
    signInLink(token ?? ''),
    token ?? '',
  ]);
  downloadCsv(fileName('links.csv'), [['name', 'external_id', 'link', 'token'], ...rows]);
  invitations.saved = true;
  redraw();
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
      'div.actions',
      h(
        'button.button.primary',
        { type: 'button', onclick: download },
        `Download ${pluralize(made.size, 'link')}`,
      ),
      saved && linkButton('#/admin/class', 'See the class'),
    ),
  );
}

/** @type {ViewFactory} */
export function invite({ signal }) {
  const list = new ClassList(signal);
  let lost = false;
  const run = async () => {
    const { query, text, whyNot } = list;
    if (!query || whyNot) return;
    try {
      showStatus(`Invited ${pluralize(await inviteAll(text, query), 'player')}.`);
      list.form.set('/reissue', '');
      lost = false;
    } catch (error) {
      if (!asProblem(error).inDoubt) throw error;
      lost = true;
    }
    scrollTo(0, 0);
  };
  return {
    title: () => 'Invite players',
    draw: () => {
      const { invited, whyNot } = list;
      const label = invited.length > 0 ? `Invite ${pluralize(invited.length, 'player')}` : 'Invite';
      return adminPage(
        'Invite players',
        lost && h('p.notice.faulty', { role: 'alert' }, LOST),
        invitations.made.size > 0 && madePanel(),
        h('div.panel', list.form.draw({ label, run, whyNot }, list.draw())),
      );
    },
  };
}
