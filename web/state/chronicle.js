// The newest events, of the world or of one subject: read once, then added to from the stream.

/** @import { WorldEvent } from '../api/types.js' */
import { gather } from '../api/client.js';
import { redraw } from '../ui/screen.js';
import { Live, listen } from './live.js';

/** A busy feed is drawn this often, not once for each event. */
const DRAW_MS = 200;
const LONGEST = 300;

export class Chronicle {
  /** @type {WorldEvent[]} Newest first. */
  #heard = [];
  #drawing = false;
  #step;

  /**
   * @param {AbortSignal} until
   * @param {number} length
   * @param {string} [subject]
   */
  constructor(until, length, subject) {
    this.length = this.#step = length;
    // One more than is shown, to know whether there are older ones.
    const load = () => gather('/events', { subject, order: 'newest' }, this.length + 1);
    this.past = new Live(until, load, () => false);
    listen(until, { hear: (event) => (!subject || event.subjects.includes(subject)) && this.#add(event) });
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
    return this.length < LONGEST && this.#known.length > this.length;
  }

  showOlder() {
    this.length += this.#step;
    return this.past.refresh();
  }
}
