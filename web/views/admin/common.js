// The access check and layout that all admin views share.

/** @import { Child } from '../../ui/dom.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { IS_LISTED } from '../../api/address.js';
import { heading, linkButton, tabs } from '../../parts/common/layout.js';
import { isAdmin } from '../../state/session.js';
import { WORLD_NAME } from '../../state/world.js';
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

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function adminPage(title, ...content) {
  return h(
    'div.narrow.stack',
    heading(title, WORLD_NAME && `In the world ${WORLD_NAME}`),
    tabs('Admin', TABS, `#${router.path}`),
    content,
  );
}
