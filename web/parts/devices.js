// Letting other devices and scripts in, and shutting them out.

import { write } from '../api/client.js';
import { Problem, asProblem } from '../api/problem.js';
import { session, shutOthersOut } from '../state/session.js';
import { actionButton } from '../ui/action.js';
import { copyable } from '../ui/copy.js';
import { h } from '../ui/dom.js';
import { panel } from './layout.js';
import { recoveryLink } from './recovery-link.js';

const UNFINISHED =
  'This did not finish, so another device may still be signed in, and a link that you saved may not work. Try again.';

/**
 * Issuing a token ignores the idempotency key, so the usual promise about a second try does not hold.
 * @param {string} detail
 * @returns {(error: unknown) => never}
 */
const ifUnanswered = (detail) => (error) => {
  const { status, code, passing } = asProblem(error);
  throw passing ? new Problem({ status, code, detail }) : error;
};

export function devicesPanel() {
  /** @type {{token: string, by: string | null} | null} */
  let issued = null;
  let revoked = false;

  const issue = async () => {
    const by = session.token;
    const { token } = await write('POST', '/players/me/tokens').catch(
      ifUnanswered('No token came. Try again.'),
    );
    issued = { token, by };
    revoked = false;
  };
  const revoke = async () => {
    issued = null;
    revoked = false;
    await shutOthersOut().catch(ifUnanswered(UNFINISHED));
    revoked = true;
  };

  return () =>
    panel(
      'Other devices',
      h('p', 'A token signs you in elsewhere, and lets a script play as you.'),
      // Once another tab has shut the others out, this one is dead too.
      issued?.by === session.token &&
        h('div.notice.stack', h('p', 'Copy this now. It is shown only once.'), copyable(issued.token)),
      revoked &&
        h(
          'div.notice.stack',
          h('b', 'Only this browser is signed in now. Your old link no longer works, so save this new one.'),
          recoveryLink(),
        ),
      h(
        'div.actions',
        actionButton({ name: 'issue', label: 'Make a token', tone: 'primary', deed: issue }),
        actionButton({
          name: 'revoke',
          label: 'Sign out everywhere else',
          confirm:
            'Every token and recovery link that you have saved will stop working, and you will get a new link. Go on?',
          deed: revoke,
        }),
      ),
    );
}
