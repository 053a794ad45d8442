// How the player's requests and battles ended. Without this, one that was answered would only vanish.

/** @import { WorldEvent } from '../api/types.js' */
/** @import { Reach } from './listing.js' */
import { Listing } from './listing.js';
import { about } from './live.js';
import { liveRoster, roster } from './roster.js';
import { session } from './session.js';

const ENDINGS = [
  'fight.finished',
  ...['declined', 'withdrawn', 'expired', 'cancelled'].map((how) => `challenge.${how}`),
  ...['finished', 'declined', 'expired', 'cancelled'].map((how) => `battle.${how}`),
];
const LISTED = 5;
/** The most that one read of events may ask about. */
const MOST_SUBJECTS = 20;

/** A player's id follows all that they own. What a guest made has to be named. */
function subjects() {
  const { fighters, creatures } = roster();
  const unowned = [...fighters, ...creatures].filter(({ owner }) => !owner).map(({ id }) => id);
  return [...unowned, ...(session.player ? [session.player.id] : [])].slice(-MOST_SUBJECTS);
}

/** @param {AbortSignal} until */
export function watchEndings(until) {
  /** @param {Reach} reach */
  const load = async ({ take }) => {
    if (!liveRoster.value) await liveRoster.refresh();
    const subject = subjects().join();
    return subject
      ? take('/events', { subject, type: ENDINGS.join(), order: 'newest' })
      : { items: [], next: null };
  };
  return new Listing(
    until,
    LISTED,
    load,
    (event) => ENDINGS.includes(event.type) && about(...subjects())(event),
  );
}

/**
 * Whether it ends a request or a proposal that the roster still has waiting.
 * @param {WorldEvent} event
 */
export function endsWait({ type, data }) {
  const { challenges, battles } = roster();
  const waiting = [...challenges, ...battles.filter(({ status }) => status === 'pending')];
  const answers = ENDINGS.includes(type) || type === 'battle.started';
  return answers && waiting.some(({ id }) => id === (data.challenge ?? data.battle)?.id);
}
