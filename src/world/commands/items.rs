//! Buying items, and the admin's gifts of them. Nothing passes from one player to another.

use std::sync::Arc;

use crate::rules::Name;
use crate::rules::catalog::ItemId;
use crate::world::prelude::*;

/// Gives a new player each item's starting quantity.
pub(super) fn give_starting_items(draft: &mut Draft, player: Id) {
    let starting = draft.catalog.items.offered().filter(|(_, it)| it.starting > 0);
    let items = starting.map(|(item, it)| Holding { item, quantity: it.starting.into() });
    let inventory = Inventory { items: items.collect(), ..Inventory::new(player) };
    if !inventory.items.is_empty() {
        draft.put(inventory);
    }
}

/// A player's inventory as it would be with this many of an item.
fn with_quantity(
    draft: &Draft,
    player: Id,
    item: ItemId,
    quantity: u64,
) -> Result<Inventory, Refusal> {
    let mut inventory = draft.inventory(player).into_owned();
    let room = inventory.room();
    inventory.set(item, quantity.min(rules::MAX_TOTAL));
    if inventory.room() > room {
        draft.check_room()?;
    }
    Ok(inventory)
}

pub struct Buy {
    pub fighter: Id,
    pub item: ItemId,
    pub quantity: u64,
}

impl Check for Buy {
    type Plan = (Inventory, u64);

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let &Self { item, quantity, .. } = self;
        draft.dossier(self.fighter)?;
        if draft.caller == Caller::Guest {
            return Err(Refusal::TokenNeeded(Privilege::Buy));
        }
        let fighter = draft.shown(draft.own_fighter(self.fighter)?);
        let player = fighter.owner.ok_or_else(|| Refusal::NoOwner(fighter.to_ref()))?;
        let entry = draft.catalog.items.get(&item).filter(|it| !it.retired);
        let name = || Name::trusted(draft.catalog.items.name_of(&item));
        let price = entry.and_then(|it| it.price).ok_or_else(|| Refusal::NotForSale(name()))?;
        let cost = price.saturating_mul(quantity);
        if cost > fighter.spendable() {
            return Err(Refusal::InsufficientWealth(fighter.to_ref(), fighter.spendable()));
        }

        let held = draft.inventory(player).quantity(item);
        Ok((with_quantity(draft, player, item, rules::add(held, quantity))?, cost))
    }
}

impl Command for Buy {
    type Output = Purchase;

    fn decide(self, draft: &mut Draft) -> Result<Purchase, Refusal> {
        let (inventory, cost) = self.check(draft)?;
        let Self { item, quantity, .. } = self;
        draft.put(inventory);
        let fighter = draft.edit_fighter(self.fighter, |it| it.wealth -= cost)?;
        let purchase = Purchase { fighter, item, quantity, cost };
        draft.emit(EventData::ItemPurchased(purchase.clone()));
        Ok(purchase)
    }
}

pub struct GrantItem {
    pub player: Id,
    pub item: ItemId,
    /// A negative one takes.
    pub quantity: i64,
    pub reason: Option<Arc<str>>,
}

impl Command for GrantItem {
    type Output = ItemGrant;

    fn decide(self, draft: &mut Draft) -> Result<ItemGrant, Refusal> {
        let Self { item, quantity, reason, .. } = self;
        let player = draft.player(self.player)?.player.to_ref();
        draft.caller.must_be_admin(Privilege::GrantItems)?;
        let before = draft.inventory(player.id).quantity(item);
        let Some(held) = before.checked_add_signed(quantity) else {
            let name = Name::trusted(draft.catalog.items.name_of(&item));
            return Err(Refusal::MissingItem(player, name, before));
        };

        let held = held.min(rules::MAX_TOTAL);
        draft.put(with_quantity(draft, player.id, item, held)?);
        let grant = ItemGrant { player, item, quantity, held, reason };
        draft.emit(EventData::ItemGranted(grant.clone()));
        Ok(grant)
    }
}
