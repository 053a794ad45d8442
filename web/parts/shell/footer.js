// The footer: the connection status, the last action's result, and recent writes as curl commands.

/** @import { WriteResult } from '../../api/client.js' */
import { urlOf } from '../../api/address.js';
import { client } from '../../api/client.js';
import { curl } from '../../api/curl.js';
import { Problem } from '../../api/problem.js';
import { onErasure } from '../../state/live.js';
import { Notice } from '../../state/notice.js';
import { onReset } from '../../state/reset.js';
import { world } from '../../state/world.js';
import { h } from '../../ui/dom.js';
import { redraw } from '../../ui/redraw.js';
import { plainWords } from '../../ui/wording.js';

const MAX_CALLS = 30;
const CONNECTION_LABELS = { connecting: 'Connecting', live: 'Live', offline: 'Offline', private: 'Private' };

/** @type {{number: number, command: string, said: string}[]} Newest first; never stored. */
let calls = [];

/** @typedef {{about: unknown, seq: number}} Source What a status is about, as a `Notice` takes it. */

/** @type {Source} */
let lastWrite = { about: null, seq: 0 };

/** @type {{words: string, notice: Notice} | null} The last action's result. Errors are beside their button. */
let status = null;

/**
 * Use it when no single response summarizes the action. The words go once their source has changed.
 * @param {string} words
 * @param {Source} [source]
 */
export function showStatus(words, { about, seq } = lastWrite) {
  status = { words: plainWords(words), notice: new Notice(about, seq) };
}

function forget() {
  calls = [];
  status = null;
  redraw();
}

onReset(forget);
// A player's erasure reaches all that they ever owned, so there is no telling which calls hold an erased name.
onErasure(new AbortController().signal, forget);

/** @param {WriteResult} written */
function outcomeInWords({ outcome, earlier }) {
  if (outcome instanceof Problem) return outcome.inDoubt ? 'No answer.' : `Refused: ${outcome.code}`;
  const summary = outcome?.summary ?? 'Done.';
  return earlier ? `Your earlier try had worked, and was not repeated. ${summary}` : summary;
}

client.onWrite = (written) => {
  const said = outcomeInWords(written);
  const number = (calls[0]?.number ?? 0) + 1;
  calls = [{ number, command: curl(written.call), said }, ...calls].slice(0, MAX_CALLS);
  lastWrite = { about: [written.call.path, written.outcome], seq: written.seq };
  showStatus(written.outcome instanceof Problem ? '' : said);
};

export function footer() {
  const entries = calls.map(({ number, command, said }) =>
    h('li', { key: number }, h('p', said), h('pre', command)),
  );
  return h(
    'footer.ledger',
    h('span.link', { class: world.link }, world.deleted ? 'Deleted' : CONNECTION_LABELS[world.link]),
    h('p.said', { role: 'status' }, status && !status.notice.isStale && status.words),
    h('button.button', { type: 'button', popovertarget: 'calls' }, 'Show curl'),
    h(
      'section.calls.panel',
      { id: 'calls', popover: 'auto', 'aria-label': 'Your calls', tabindex: 0 },
      h('h2', 'Your calls'),
      h(
        'p.hint',
        'This page uses only ',
        h('a', { href: urlOf('/docs') }, 'the public API'),
        `, version ${world.version}. Each action appears here, newest first, with variables such as $TOKEN in place of your token, skill levels and sealed skills. The list is cleared whenever a name is erased from this world.`,
      ),
      h('ol.stack', entries),
    ),
  );
}
