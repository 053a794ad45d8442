// The latest events of the world or of one subject. Loaded once, then extended from the stream.

/** @import { WorldEvent } from '../api/types.js' */
import { redraw } from '../ui/redraw.js';
import { LiveList } from './live-list.js';
import { listen, onErasure } from './live.js';

/** A busy feed is redrawn at this interval, and not for each event. */
const DRAW_MS = 200;

export class EventHistory {
  /** @type {WorldEvent[]} Newest first. */
  #heard = [];
  #drawing = false;
  #step;

  /**
   * @param {AbortSignal} signal
   * @param {number} length
   * @param {{subject?: string, types?: string[]}} only
   */
  constructor(signal, length, { subject, types }) {
    this.length = this.#step = length;
    this.past = new LiveList(
      signal,
      length,
      ({ take }) => take('/events', { subject, type: types?.join(), order: 'newest' }),
      () => false,
    );
    /** @param {WorldEvent} event */
    const fits = ({ type, subjects }) =>
      (!subject || subjects.includes(subject)) && (!types || types.includes(type));
    onErasure(signal, () => (this.#heard = []));
    listen(signal, { onEvent: (event) => fits(event) && this.#add(event) });
  }

  /** @param {WorldEvent} event */
  #add(event) {
    this.#heard = [event, ...this.#heard.slice(0, this.length)];
    if (this.#drawing) return;
    this.#drawing = true;
    setTimeout(() => {
      this.#drawing = false;
      redraw();
    }, DRAW_MS);
  }

  get #known() {
    const past = this.past.value?.items ?? [];
    return [...this.#heard.filter(({ seq }) => seq > (past[0]?.seq ?? 0)), ...past];
  }

  get events() {
    return this.#known.slice(0, this.length);
  }

  get hasOlder() {
    return Boolean(this.past.value?.next) || this.#known.length > this.length;
  }

  showMore() {
    this.length += this.#step;
    return this.past.showMore();
  }
}
