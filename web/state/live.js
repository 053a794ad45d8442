// Keeps displayed data current. A `Live` value reloads from the API when an event affects it. The page never
// computes state from an event, so the game's rules stay on the server.
//
// Whatever its own test says, a value also reloads when something that it mentions is changed or deleted, after
// an erasure, and when `refreshAll` is called. So no view has to remember renames, suspensions or erasures.

/** @import { Problem } from '../api/problem.js' */
/** @import { WorldEvent } from '../api/types.js' */
import { sleep } from '../api/clock.js';
import { asProblem } from '../api/problem.js';
import { redraw } from '../ui/redraw.js';

/**
 * @typedef {object} Listener
 * @property {(event: WorldEvent) => void} [onEvent]
 * @property {() => void} [onGap] Anything may have changed, with no event heard.
 * @property {() => Promise<void>} [refresh]
 */

const PAUSE_MS = 250;
const RETRY_MS = 3000;
const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** @type {Set<Listener>} */
const listeners = new Set();

/**
 * @param {AbortSignal} signal
 * @param {Listener} listener
 */
export function listen(signal, listener) {
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
}

/** @param {WorldEvent} event */
export function broadcast(event) {
  for (const listener of listeners) listener.onEvent?.(event);
}

export function broadcastGap() {
  for (const listener of listeners) listener.onGap?.();
}

export async function refreshAll() {
  await Promise.all([...listeners].map((listener) => listener.refresh?.()));
}

/**
 * @param {(string | undefined)[]} ids
 * @returns {(event: WorldEvent) => boolean}
 */
export function about(...ids) {
  return (event) => event.subjects.some((subject) => ids.includes(subject));
}

/**
 * Whether the event is about anything whose id is in the value.
 * @param {WorldEvent} event
 * @param {unknown} value
 */
export function mentions(event, value) {
  return about(...idsIn(value))(event);
}

/**
 * @param {unknown} value Anything without a cycle.
 * @returns {string[]}
 */
export function idsIn(value) {
  const json = JSON.stringify([value], (_, part) =>
    part instanceof Map || part instanceof Set ? [...part] : part,
  );
  return [...new Set(json.match(ID))];
}

/**
 * An erasure deletes its subject at once, and may finish much later. If the subject was deleted earlier, the
 * finish is the only event.
 * @param {WorldEvent} event
 */
function erases({ type, data }) {
  return type === 'erasure.finished' || (type.endsWith('.deleted') && data.name === '[erased]');
}

/**
 * For names that are kept outside a `Live` value. The event's subjects include what was erased.
 * @param {AbortSignal} signal
 * @param {(event: WorldEvent) => void} forget
 */
export function onErasure(signal, forget) {
  listen(signal, { onEvent: (event) => erases(event) && forget(event) });
}

/** @template T */
export class Live {
  /** @type {T | undefined} */
  value;
  /** @type {Problem | undefined} */
  problem;
  #signal;
  #load;
  #isAffectedBy;
  #pause;
  /** @type {Set<string> | undefined} The ids in the value, once an event has needed them. */
  #ids;
  #reading = Promise.resolve();
  #asked = 0;
  #answered = 0;
  #stale = false;
  #catchingUp = false;

  /**
   * @param {AbortSignal} signal
   * @param {() => Promise<T>} load
   * @param {(event: WorldEvent, value: T) => boolean} [isAffectedBy] By default, any event about something that
   *   the value mentions.
   * @param {number} [pause] The minimum time between reloads that events trigger, in milliseconds.
   */
  constructor(signal, load, isAffectedBy, pause = PAUSE_MS) {
    this.#signal = signal;
    this.#load = load;
    this.#isAffectedBy = isAffectedBy;
    this.#pause = pause;
    listen(signal, this);
    this.refresh();
  }

  /** @param {WorldEvent} event */
  async onEvent(event) {
    // Wait for the load in flight, because its value decides whether the event matters.
    await this.#reading;
    const { value } = this;
    if (value === undefined) return;
    const byMention = !this.#isAffectedBy || /\.(updated|deleted)$/.test(event.type);
    if (erases(event) || this.#isAffectedBy?.(event, value) || (byMention && this.#mentions(event)))
      this.refreshSoon();
  }

  /** @param {WorldEvent} event */
  #mentions({ subjects }) {
    const ids = (this.#ids ??= new Set(idsIn(this.value)));
    return subjects.some((subject) => ids.has(subject));
  }

  /** A throttled refresh: one load at a time, with a pause between loads. */
  async refreshSoon() {
    this.#stale = true;
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    while (this.#stale && !this.#signal.aborted) {
      this.#stale = false;
      await this.refresh();
      await sleep(this.#pause);
    }
    this.#catchingUp = false;
  }

  refresh() {
    this.#reading = this.#read(++this.#asked);
    return this.#reading;
  }

  /** @param {number} ticket A sequence number, so that a slow response cannot replace a newer one. */
  async #read(ticket) {
    const [value, problem] = await this.#load().then(
      (loaded) => /** @type {const} */ ([loaded, undefined]),
      (error) => /** @type {const} */ ([undefined, asProblem(error)]),
    );
    if (ticket < this.#answered) return;
    this.#answered = ticket;
    this.problem = problem;
    this.#ids = undefined;
    // After a transient failure, keep the last value and retry.
    if (!problem?.passing) this.value = value;
    else setTimeout(() => ticket === this.#asked && this.refreshSoon(), RETRY_MS);
    redraw();
  }
}
