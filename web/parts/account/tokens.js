// A player's tokens: their recovery link, their devices, and those made for scripts.

/** @import { Page, Token } from '../../api/types.js' */
import { read, write } from '../../api/client.js';
import { Problem, asProblem } from '../../api/problem.js';
import { Live } from '../../state/live.js';
import { holderOf } from '../../state/tokens.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { ago } from '../../ui/format.js';
import { empty, loaded } from '../common/layout.js';
import { showStatus } from '../shell/footer.js';

const POLL_MS = 3000;

/** What revoking each kind of token does. A plain token may be in a link, because older links hold one. */
const CONSEQUENCES = {
  device: 'That device will be signed out. The recovery link is not affected.',
  link: 'This link will stop working, also in any script that uses it. Without another link or a signed-in device, the player is lost.',
  plain:
    'A saved or sent link may hold this token. If so, that link will stop working, as will every device and script that uses it.',
};

/**
 * Replaces a transient error's message with `detail`. Routes that issue tokens ignore the idempotency key, so
 * the usual "it will not happen twice" would be false.
 * @param {string} detail
 * @returns {(error: unknown) => never}
 */
export const explainNoResponse = (detail) => (error) => {
  const { status, code, passing } = asProblem(error);
  throw passing && status !== 429 ? new Problem({ status, code, detail }) : error;
};

/**
 * Changes to tokens emit no events, so whatever shows them is polled.
 * @template T
 * @param {AbortSignal} signal
 * @param {() => Promise<T>} load
 */
export function polled(signal, load) {
  const live = new Live(signal, load, () => false);
  const timer = setInterval(() => document.hidden || live.problem || live.refreshSoon(), POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  return live;
}

/**
 * Holds a token that was just issued, for as long as it works.
 * @param {AbortSignal} signal
 */
export function shownOnce(signal) {
  /** @type {string | null} */
  let shown = null;
  polled(signal, async () => {
    const token = shown;
    if (token && !(await holderOf(token)) && shown === token) shown = null;
  });
  return { token: () => shown, set: (/** @type {string | null} */ token) => void (shown = token) };
}

/** @param {Token} token */
function nameOf({ kind, label }) {
  if (kind === 'link') return label ? `Recovery link (${label})` : 'Recovery link';
  return label ?? (kind === 'device' ? 'Unnamed device' : 'Unnamed token');
}

/**
 * @param {string} player
 * @param {Token} token
 */
function tokenRow(player, token) {
  const { id, kind, created_at, current } = token;
  const name = nameOf(token);
  const run = async () => {
    await write('DELETE', `${player}/tokens/${id}`);
    showStatus(`Revoked “${name}”. Whatever used it is signed out.`);
  };
  const confirm = `Revoke “${name}”? ${CONSEQUENCES[kind]}`;
  // A player replaces their link and never just revokes it, so they always have one.
  const isKept = current || (kind === 'link' && player === '/players/me');
  return h(
    'li.row',
    { key: id },
    h(
      'div.telling',
      h('b', h('bdi', name)),
      created_at && h('small', kind === 'device' ? 'Signed in ' : 'Made ', ago(created_at)),
    ),
    current && h('span.tag.green', 'This browser'),
    !isKept && actionButton({ name: `revoke-${id}`, label: 'Revoke', tone: 'danger', confirm, run }),
  );
}

/**
 * @param {string} player The player's API path.
 * @param {Token[]} tokens
 */
export function tokenRows(player, tokens) {
  if (tokens.length === 0) return empty('None: nobody can sign in as them.');
  return h(
    'ul',
    tokens.map((token) => tokenRow(player, token)),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {string} player The player's API path.
 */
export function tokenList(signal, player) {
  /** @type {Live<Page<Token>>} */
  const tokens = polled(signal, () => read(`${player}/tokens`));
  return () => loaded(tokens, ({ items }) => tokenRows(player, items));
}
