// Which events of the inbox the player has seen. The server does not record that, so this browser does.

/** @import { WorldEvent } from '../api/types.js' */
import { redraw } from '../ui/redraw.js';
import { router } from '../ui/router.js';
import { onReset } from './reset.js';
import { session } from './session.js';
import { load, store } from './storage.js';
import { world } from './world.js';

/**
 * @typedef {object} Marks
 * @property {string} reader The player, and the epoch in which the events have these numbers.
 * @property {number} through Every event up to this one is read.
 * @property {number[]} later Later events that are read.
 */

const MAX_LATER = 200;

/** @type {Marks | null} For a browser that blocks storage. */
let unsaved = null;
onReset(() => (unsaved = null));

/** @returns {Marks} */
function marks() {
  const reader = `${session.player?.id ?? 'guest'} ${world.epoch}`;
  const stored = load('unread') ?? unsaved;
  return stored?.reader === reader ? stored : { reader, through: 0, later: [] };
}

/** @param {Marks} changed */
function save(changed) {
  unsaved = changed;
  store('unread', changed);
  redraw();
}

/** A test of whether an event is unread now, which later reading does not change. */
export function unreadNow() {
  const { through, later } = marks();
  return (/** @type {WorldEvent} */ { seq }) => seq > through && !later.includes(seq);
}

/**
 * Whether the open view is the page of the event's fight, or of one of its subjects.
 * @param {WorldEvent} event
 */
export function isOnScreen({ subjects, data }) {
  return !document.hidden && [...subjects, data.fight?.id].includes(router.path.split('/')[2] ?? '');
}

/** @param {WorldEvent[]} events */
export function markRead(events) {
  const fresh = events.filter(unreadNow()).map(({ seq }) => seq);
  if (fresh.length > 0) save({ ...marks(), later: [...marks().later, ...fresh].slice(-MAX_LATER) });
}

/** @param {number} seq */
export function markReadThrough(seq) {
  const known = marks();
  if (seq > known.through) save({ ...known, through: seq, later: known.later.filter((one) => one > seq) });
}
