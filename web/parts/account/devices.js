// The Devices panel: lists and revokes devices, and makes tokens for scripts.

/** @import { Live } from '../../state/live.js' */
/** @import { WaysIn } from './recovery-link.js' */
import { write } from '../../api/client.js';
import { actionButton } from '../../ui/action.js';
import { copyable } from '../../ui/copy.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { loaded, panel } from '../common/layout.js';
import { showStatus } from '../shell/footer.js';
import { makeNewLink } from './recovery-link.js';
import { explainNoResponse, shownOnce, tokenRows } from './tokens.js';

/**
 * @param {AbortSignal} signal
 * @param {Live<WaysIn>} ways
 */
export function devicesPanel(signal, ways) {
  const form = new Form('issue', { '/label': '' });
  const issued = shownOnce(signal);

  const issue = async () => {
    const { token } = await write('POST', '/players/me/tokens', { label: form.text('/label') || null }).catch(
      explainNoResponse('No token came. Try again.'),
    );
    issued.set(token);
    form.set('/label', '');
  };
  const revoke = async () => {
    await makeNewLink(true);
    showStatus('Only this browser is signed in now. Your old link no longer works, so save the new one.');
    scrollTo(0, 0);
  };

  const hint = 'Such as “My bot”. A token lets a script play as you, and can be pasted to sign in.';
  return () => {
    const token = issued.token();
    return panel(
      'Devices',
      h('p', 'Open your link on another device to sign in there. Revoking a device leaves the link working.'),
      loaded(ways, ({ tokens }) => tokenRows('/players/me', tokens)),
      form.draw({ label: 'Make a token', run: issue }, form.field('/label', 'What it is for', { hint })),
      token && h('div.notice.stack', h('p', 'Copy this now. It is shown only once.'), copyable(token)),
      actionButton({
        name: 'revoke',
        label: 'Sign out everywhere else',
        hint: 'Use this if somebody else may have your link.',
        confirm:
          'Every other device and token, and the link that you have saved, will stop working. You will get a new link to save. Go on?',
        run: revoke,
      }),
    );
  };
}
