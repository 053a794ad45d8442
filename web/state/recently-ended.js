// The player's recently ended challenges and battles. Without this list, they would vanish from the inbox
// with no explanation.

/** @import { WorldEvent } from '../api/types.js' */
/** @import { Pager } from './live-list.js' */
import { LiveList } from './live-list.js';
import { about } from './live.js';
import { liveRoster, roster } from './roster.js';
import { session } from './session.js';

const END_EVENTS = [
  'fight.finished',
  ...['declined', 'withdrawn', 'expired', 'cancelled'].map((how) => `challenge.${how}`),
  ...['finished', 'declined', 'expired', 'cancelled'].map((how) => `battle.${how}`),
];
const LISTED = 5;
/** The API's limit on subjects in one events query. */
const MAX_SUBJECTS = 20;

/** A player's id matches events about everything they own. A guest's creations must be listed one by one. */
function subjects() {
  const { fighters, creatures } = roster();
  const unowned = [...fighters, ...creatures].filter(({ owner }) => !owner).map(({ id }) => id);
  return [...unowned, ...(session.player ? [session.player.id] : [])].slice(-MAX_SUBJECTS);
}

/** @param {AbortSignal} signal */
export function watchRecentlyEnded(signal) {
  /** @param {Pager} pager */
  const load = async ({ take }) => {
    if (!liveRoster.value) await liveRoster.refresh();
    const subject = subjects().join();
    return subject
      ? take('/events', { subject, type: END_EVENTS.join(), order: 'newest' })
      : { items: [], next: null };
  };
  return new LiveList(
    signal,
    LISTED,
    load,
    (event) => END_EVENTS.includes(event.type) && about(...subjects())(event),
  );
}

/**
 * Whether the event resolves a challenge or proposed battle that the roster lists as pending.
 * @param {WorldEvent} event
 */
export function endsPendingContest({ type, data }) {
  const { challenges, battles } = roster();
  const waiting = [...challenges, ...battles.filter(({ status }) => status === 'pending')];
  const answers = END_EVENTS.includes(type) || type === 'battle.started';
  return answers && waiting.some(({ id }) => id === (data.challenge ?? data.battle)?.id);
}
