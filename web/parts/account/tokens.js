// A player's tokens, each of which can be revoked.

/** @import { Page, Token } from '../../api/types.js' */
import { read, write } from '../../api/client.js';
import { Problem, asProblem } from '../../api/problem.js';
import { Live } from '../../state/live.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { ago } from '../../ui/format.js';
import { empty, loaded } from '../common/layout.js';
import { showStatus } from '../shell/footer.js';

/**
 * Replaces a transient error's message with `detail`. Routes that issue tokens ignore the idempotency key, so
 * the usual "it will not happen twice" would be false.
 * @param {string} detail
 * @returns {(error: unknown) => never}
 */
export const explainNoResponse = (detail) => (error) => {
  const { status, code, passing } = asProblem(error);
  throw passing ? new Problem({ status, code, detail }) : error;
};

/**
 * Token changes emit no events, so the list reloads only after an action.
 * @param {AbortSignal} signal
 * @param {string} player The player's API path.
 * @returns {Live<Page<Token>>}
 */
export function watchTokens(signal, player) {
  return new Live(
    signal,
    () => read(`${player}/tokens`),
    () => false,
  );
}

/**
 * @param {string} player
 * @param {Token} token
 */
function tokenRow(player, { id, label, created_at, current }) {
  const name = label ?? 'Unnamed token';
  const run = async () => {
    await write('DELETE', `${player}/tokens/${id}`);
    showStatus(`Revoked “${name}”. Whatever used it is signed out.`);
  };
  const confirm = `Revoke “${name}”? Every device, script and link that uses it will stop working.`;
  return h(
    'li.row',
    { key: id },
    h('div.telling', h('b', h('bdi', name)), created_at && h('small', 'Made ', ago(created_at))),
    current
      ? h('span.tag.green', 'This browser, and your link')
      : actionButton({ name: `revoke-${id}`, label: 'Revoke', tone: 'danger', confirm, run }),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {string} player The player's API path.
 */
export function tokenList(signal, player) {
  const tokens = watchTokens(signal, player);
  return () =>
    loaded(tokens, ({ items }) =>
      items.length > 0
        ? h(
            'ul',
            items.map((token) => tokenRow(player, token)),
          )
        : empty('None: nobody can sign in as them.'),
    );
}
