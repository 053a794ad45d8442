// The Devices panel: creates and revokes tokens for other devices and scripts.

import { write } from '../../api/client.js';
import { Problem, asProblem } from '../../api/problem.js';
import { session, signOutEverywhereElse } from '../../state/session.js';
import { actionButton } from '../../ui/action.js';
import { copyable } from '../../ui/copy.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { panel } from '../common/layout.js';
import { recoveryLink } from './recovery-link.js';
import { explainNoResponse, tokenList } from './tokens.js';

const UNFINISHED =
  'This did not finish, so another device may still be signed in, and a link that you saved may not work.';

/** @param {unknown} error */
function unfinished(error) {
  const { status, code, detail } = asProblem(error);
  throw new Problem({ status, code, detail: `${UNFINISHED} ${detail}` });
}

/** @param {AbortSignal} signal */
export function devicesPanel(signal) {
  const tokens = tokenList(signal, '/players/me');
  const form = new Form('issue', { '/label': '' });
  /** @type {{token: string, by: string | null} | null} */
  let issued = null;
  let revoked = false;

  const issue = async () => {
    const by = session.token;
    const { token } = await write('POST', '/players/me/tokens', { label: form.text('/label') || null }).catch(
      explainNoResponse('No token came. Try again.'),
    );
    issued = { token, by };
    revoked = false;
    form.set('/label', '');
  };
  const revoke = async () => {
    issued = null;
    revoked = false;
    await signOutEverywhereElse().catch(unfinished);
    revoked = true;
  };

  const hint = 'Such as “Phone” or “My bot”. With a token each, they can be shut out one by one.';
  return () =>
    panel(
      'Devices',
      h(
        'p',
        'A token signs you in elsewhere, and lets a script play as you. Devices that used your link share its token.',
      ),
      tokens(),
      form.draw({ label: 'Make a token', run: issue }, form.field('/label', 'What it is for', { hint })),
      // If another tab has used "Sign out everywhere else", the new token is revoked too, so hide it.
      issued?.by === session.token &&
        h('div.notice.stack', h('p', 'Copy this now. It is shown only once.'), copyable(issued.token)),
      revoked &&
        h(
          'div.notice.stack',
          h('b', 'Only this browser is signed in now. Your old link no longer works, so save this new one.'),
          recoveryLink(),
        ),
      actionButton({
        name: 'revoke',
        label: 'Sign out everywhere else',
        confirm:
          'Every token and recovery link that you have saved will stop working, and you will get a new link. Go on?',
        run: revoke,
      }),
    );
}
