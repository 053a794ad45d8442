// Bulk invitations. The API returns each token only once, so they are kept across views until the admin signs
// out or closes the tab.

import { write } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { redraw } from '../ui/redraw.js';
import { onReset } from './reset.js';

/**
 * @typedef {object} Invitation
 * @property {number} line
 * @property {string} name
 * @property {string} [token]
 * @property {string} [fault] Why there is no token.
 * @property {string} [existing] The id of the player who has the name.
 */

/**
 * @type {{made: Invitation[], refused: Invitation[], saved: boolean}} `refused` covers only the latest batch.
 */
export const invitations = { made: [], refused: [], saved: true };

let inviting = new AbortController();

onReset(() => {
  inviting.abort();
  inviting = new AbortController();
  Object.assign(invitations, { made: [], refused: [], saved: true });
});

addEventListener('beforeunload', (event) => invitations.saved || event.preventDefault());

/**
 * @param {Invitation} invitation
 * @returns {Promise<Invitation>}
 */
async function invite({ line, name }) {
  try {
    const { player, token } = await write('POST', '/players', { name });
    return { line, name: player.name, token };
  } catch (error) {
    const { code, detail, errors, obstacle, inDoubt } = asProblem(error);
    if (inDoubt) return { line, name, fault: 'No answer came. Invite this name again.' };
    if (code !== 'duplicate_player')
      return { line, name, fault: errors[0] ? `This name ${errors[0].detail}.` : detail };
    return { line, name, fault: 'A player has this name already.', existing: obstacle };
  }
}

/**
 * Invites sequentially, so if a name appears twice, the later line is the one refused.
 * @param {string} column A name on each line. Cells that were pasted side by side make one name.
 */
export async function inviteAll(column) {
  const { signal } = inviting;
  const wanted = column
    .split('\n')
    .map((text, index) => ({ line: index + 1, name: text.replace(/\t+/g, ' ').trim() }));
  invitations.refused = [];
  for (const one of wanted.filter(({ name }) => name)) {
    const result = await invite(one);
    if (signal.aborted) return;
    invitations[result.token ? 'made' : 'refused'].push(result);
    if (result.token) invitations.saved = false;
    redraw();
  }
}
