// The daily allowance: how much wealth and experience the player may still gain, if the rules cap them.

/** @import { Allowance } from '../../api/types.js' */
import { read } from '../../api/client.js';
import { secondsUntil } from '../../api/clock.js';
import { withNouns } from '../../game/nouns.js';
import { Live, about } from '../../state/live.js';
import { session } from '../../state/session.js';
import { world } from '../../state/world.js';
import { h } from '../../ui/dom.js';
import { timeLeft } from '../../ui/format.js';
import { meter } from '../common/meter.js';
import { term } from '../common/term.js';

const CHECK_MS = 5000;

/** @param {AbortSignal} signal */
export function allowancePanel(signal) {
  const capped = () => session.player && (world.rules.daily.winnings > 0 || world.rules.daily.experience > 0);
  /** @type {Live<Allowance | null>} */
  const live = new Live(
    signal,
    async () => (capped() ? read('/players/me/allowance') : null),
    about(session.player?.id),
  );
  // The allowance resets at midnight without an event, so check the clock.
  const timer = setInterval(
    () => live.value && secondsUntil(live.value.resets_at) <= 0 && live.refreshSoon(),
    CHECK_MS,
  );
  signal.addEventListener('abort', () => clearInterval(timer));

  return () => {
    if (!live.value) return null;
    const { winnings, experience, resets_at } = live.value;
    if (winnings === null && experience === null) return null;
    const { daily } = world.rules;
    return h(
      'section.panel.allowance',
      { 'aria-label': 'Today’s allowance' },
      winnings !== null &&
        meter({
          label: withNouns('{Wealth} left to win today'),
          value: winnings,
          max: daily.winnings,
          tone: 'gilt',
        }),
      experience !== null &&
        meter({
          label: 'Experience left to earn today',
          value: experience,
          max: daily.experience,
          tone: 'hale',
        }),
      h(
        'p.hint',
        'The ',
        term('cap', 'daily cap'),
        ` starts again in ${timeLeft(resets_at)}. Prizes come on top.`,
      ),
    );
  };
}
