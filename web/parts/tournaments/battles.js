// A tournament's team battles, to play, watch or replay.

/** @import { Battle, Page } from '../../api/types.js' */
import { LiveList } from '../../state/live-list.js';
import { about } from '../../state/live.js';
import { h } from '../../ui/dom.js';
import { battleRow } from '../combat/battle-row.js';
import { moreButton, panel } from '../common/layout.js';

const ROWS = 6;
const PAUSE_MS = 1500;

/**
 * Draws nothing until there is a battle.
 * @param {AbortSignal} signal
 * @param {string} tournament
 */
export function battlePanels(signal, tournament) {
  const queries = {
    'Battles under way': { status: 'active' },
    'Finished battles': { status: 'finished', order: 'ended' },
  };
  const panels = Object.entries(queries).map(([title, query]) => {
    /** @type {LiveList<Page<Battle>>} */
    const live = new LiveList(
      signal,
      ROWS,
      ({ take }) => take('/battles', { tournament, ...query }),
      (event, { items }) => about(tournament, ...items.map(({ id }) => id))(event),
      PAUSE_MS,
    );
    return () => {
      const { items = [], next } = live.value ?? {};
      return items.length > 0 && panel(title, h('ul', items.map(battleRow)), moreButton(live, next));
    };
  });
  return () => panels.map((draw) => draw());
}
