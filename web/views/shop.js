// The shop, and what the player has bought.

/** @import { ViewFactory } from '../ui/router.js' */
import { heading, loaded, notFound } from '../parts/common/layout.js';
import { liveRoster } from '../state/roster.js';
import { session } from '../state/session.js';
import { h } from '../ui/dom.js';
import { watchProgress } from './wilds/progress.js';
import { itemsForSale, itemsPanel, shopPanel } from './wilds/shop.js';

/** @type {ViewFactory} */
export function shop({ signal }) {
  const live = watchProgress(signal);
  const panels = () =>
    loaded(live, (progress) => h('div.columns', shopPanel(progress), session.player && itemsPanel(progress)));
  return {
    title: () => 'The shop',
    draw: () =>
      itemsForSale().length > 0
        ? [heading('The shop'), loaded(liveRoster, panels)]
        : notFound('This game has nothing for sale.'),
  };
}
