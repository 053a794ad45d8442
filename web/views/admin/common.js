// The access check and layout that all admin views share.

/** @import { Child } from '../../ui/dom.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { IS_LISTED } from '../../api/address.js';
import { heading, linkButton, tabs } from '../../parts/common/layout.js';
import { invitations } from '../../state/invitations.js';
import { unsavedChanges } from '../../state/rule-edits.js';
import { isAdmin } from '../../state/session.js';
import { worldLinks } from '../../state/world-links.js';
import { worldName } from '../../state/world.js';
import { h } from '../../ui/dom.js';
import { router } from '../../ui/router.js';

/** @type {[string, string][]} */
const TABS = [
  ['#/admin', 'Players'],
  ['#/admin/invite', 'Invite'],
  ['#/admin/class', 'Class'],
  ['#/admin/rules', 'Rules'],
];
if (!IS_LISTED) TABS.push(['#/admin/worlds', 'Worlds']);

/** @type {ViewFactory} */
const notAdmin = () => ({
  title: () => 'Admin',
  draw: () =>
    h(
      'div.narrow.stack',
      heading('For the admin', 'Sign in with the admin’s token to run this world.'),
      h('p', linkButton('#/account', 'To your account')),
    ),
});

/**
 * @param {ViewFactory} factory
 * @returns {ViewFactory}
 */
export function forAdmin(factory) {
  return (visit) => (isAdmin() ? factory : notAdmin)(visit);
}

/** Points to whatever is left unsaved in the other admin views. */
function reminders() {
  /** @type {[boolean, string, string][]} */
  const all = [
    [!invitations.saved, '/admin/invite', 'The players’ links are not downloaded yet.'],
    [unsavedChanges().length > 0, '/admin/rules', 'Your changes to the rules are not saved yet.'],
    [worldLinks.size > 0, '/admin/worlds', 'A world’s admin link is not saved yet.'],
  ];
  return all
    .filter(([applies, path]) => applies && path !== router.path)
    .map(([, path, words]) => h('p.notice', { key: path }, h('a', { href: `#${path}` }, words)));
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function adminPage(title, ...content) {
  return h(
    'div.narrow.stack',
    heading(title, [IS_LISTED ? 'In the world ' : 'In the home world, ', h('bdi', worldName())]),
    tabs('Admin', TABS, `#${router.path}`),
    reminders(),
    content,
  );
}
