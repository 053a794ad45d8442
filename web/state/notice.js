// Decides when a message has gone stale. A refusal or a result cannot be reloaded as a `Live` value can, so it
// goes once something that it is about has changed.

import { idsIn, listen } from './live.js';

/** Long enough to read, even if the next event follows at once. */
const SHORTEST_MS = 3000;
const MAX_SUBJECTS = 10_000;

/** @type {Map<string, number>} Each subject's latest event. That may be heard before an earlier write's response. */
const latest = new Map();
/** Counts the times that anything at all may have changed. */
let gaps = 0;

function onGap() {
  gaps++;
  latest.clear();
}

listen(new AbortController().signal, {
  onEvent({ seq, subjects }) {
    if (latest.size > MAX_SUBJECTS) onGap();
    for (const subject of subjects) latest.set(subject, seq);
  },
  onGap,
});

export class Notice {
  #ids;
  #seq;
  #gaps = gaps;
  #shownAt = performance.now();

  /**
   * @param {unknown} about Holds the ids of what the message is about.
   * @param {number} seq The latest event that the message takes into account.
   */
  constructor(about, seq) {
    this.#ids = idsIn(about);
    this.#seq = seq;
  }

  get isStale() {
    if (performance.now() - this.#shownAt < SHORTEST_MS) return false;
    return gaps > this.#gaps || this.#ids.some((id) => (latest.get(id) ?? 0) > this.#seq);
  }
}
