// Freezing the world, so that only the admin may change it, and thawing it again.

/** @import { Access } from '../../api/types.js' */
import { write } from '../../api/client.js';
import { panel } from '../../parts/common/layout.js';
import { load, store } from '../../state/storage.js';
import { isClosed, readRules, world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { choice } from '../../ui/form.js';

/** @type {[Access, string][]} */
const THAWED = [
  ['invite', 'Invited players only'],
  ['players', 'Anyone who signs up'],
  ['open', 'Guests too'],
];

/** @param {Access} access */
const setAccess = (access) => write('PATCH', '/rules', { entry: { access } }).then(readRules);

export function freezePanel() {
  /** @type {Access} The access before this browser froze the world, or else the strictest. */
  let thawed = load('thaw')?.access ?? 'invite';
  const freeze = () => {
    if (!isClosed()) thawed = world.rules.entry.access;
    store('thaw', { access: thawed });
    return setAccess('closed');
  };
  const thaw = async () => {
    await setAccess(world.private ? 'invite' : thawed);
    store('thaw', {});
  };
  return () =>
    isClosed()
      ? panel(
          'Frozen',
          !world.private &&
            h(
              'div.compact',
              h('p', 'Who may play once it has thawed?'),
              choice('Who may play', THAWED, thawed, (access) => (thawed = access)),
            ),
          actionButton({ name: 'thaw', label: 'Thaw', tone: 'primary', run: thaw }),
        )
      : panel(
          'Freezing',
          h(
            'p',
            'While the world is frozen, only you can change anything. Clocks wait, and tournaments go on.',
          ),
          actionButton({ name: 'freeze', label: 'Freeze', run: freeze }),
        );
}
