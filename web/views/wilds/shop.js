// The shop, and the player's items.

/** @import { Progress } from './progress.js' */
import { write } from '../../api/client.js';
import { itemArt } from '../../art/region.js';
import { itemText } from '../../game/move-text.js';
import { countOf, withNouns } from '../../game/nouns.js';
import { empty, linkButton, nameLink, panel } from '../../parts/common/layout.js';
import { firstFightButton } from '../../parts/onboarding/first-fight.js';
import { refusalOf, whyNot } from '../../state/actions.js';
import { catalog, entryOf, offered } from '../../state/catalog.js';
import { isAdmin, session } from '../../state/session.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { payer } from './progress.js';

export const itemsForSale = () => offered(catalog.items).filter((id) => catalog.items[id].price !== null);

/** @param {string} item */
export const shortfall = (item) => Number(catalog.items[item].price) - (payer()?.spendable ?? 0);

/** @param {string} item */
export const buy = (item) => write('POST', `/fighters/${payer()?.id}/purchases`, { item });

/** @param {string} item */
export function whyNotBuy(item) {
  const fighter = payer();
  if (!fighter || !refusalOf(fighter.id, 'buy', item)) return null;
  return shortfall(item) > 0 ? `${formatNumber(shortfall(item))} short` : whyNot(fighter.id, 'buy', item);
}

/** @param {'primary'} [tone] Only the primary button, of which a page has one, starts a first fight. */
export function earnButton(tone) {
  if (payer()) return linkButton('#/fighters', withNouns('Fight for {wealth}'), tone);
  if (tone && world.rules.house.fighters > 0 && !isAdmin()) return firstFightButton();
  return linkButton('#/fighters/new', withNouns('Create a {fighter}'), tone);
}

/**
 * @param {string} id
 * @param {Progress} progress
 */
function ware(id, { items }) {
  const item = catalog.items[id];
  const isKey = !item.effect && Object.values(catalog.regions).some(({ needs }) => needs === id);
  const isSpare = isKey && items.has(id);
  const note = isSpare && 'You have it.';
  const refused = whyNotBuy(id);
  return h(
    'li.ware',
    { key: id },
    itemArt(item),
    h('p', h('b', h('bdi', item.name)), h('small', itemText(item))),
    actionButton({
      name: `buy-${id}`,
      label: `Buy for ${formatNumber(Number(item.price))}`,
      whyNot: refused && [note && `${note} `, refused],
      hint: note,
      confirm: isSpare ? `Buy another ${item.name}? One is all that you need.` : undefined,
      waiting: !payer(),
      stateKey: items.get(id),
      run: () => buy(id),
    }),
  );
}

/** @param {Progress} progress */
export function shopPanel(progress) {
  const fighter = payer();
  return (
    itemsForSale().length > 0 &&
    panel(
      'Shop',
      h(
        'p',
        fighter
          ? [
              nameLink(`/fighters/${fighter.id}`, fighter.name),
              ' has ',
              h('b', countOf(fighter.spendable, 'wealth')),
              ' to spend.',
            ]
          : withNouns('You need a {fighter} to pay.'),
        h(
          'small',
          withNouns('A {fighter} earns {wealth} by winning fights, and cannot spend what it started with.'),
        ),
      ),
      session.player && h('div.actions', earnButton()),
      h(
        'ul',
        itemsForSale().map((id) => ware(id, progress)),
      ),
    )
  );
}

/** @param {Progress} progress */
export function itemsPanel({ items }) {
  const rows = [...items].map(([id, quantity]) => {
    const item = entryOf(catalog.items, id);
    return h(
      'li.ware',
      { key: id },
      item && itemArt(item),
      h('p', h('bdi', item?.name ?? id)),
      h('b', `× ${formatNumber(quantity)}`),
    );
  });
  return (
    Object.keys(catalog.items).length > 0 &&
    panel(
      'Your items',
      rows.length > 0
        ? [h('ul', rows), h('p.hint', 'Use them during a battle in the wilds.')]
        : empty('None.'),
    )
  );
}
