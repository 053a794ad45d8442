// The events that end a challenge or a battle. Without them, it would vanish from the inbox with no explanation.

/** @import { WorldEvent } from '../api/types.js' */
import { roster } from './roster.js';

export const END_EVENTS = [
  'fight.finished',
  ...['declined', 'withdrawn', 'expired', 'cancelled'].map((how) => `challenge.${how}`),
  ...['finished', 'declined', 'expired', 'cancelled'].map((how) => `battle.${how}`),
];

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
