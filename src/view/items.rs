//! Items, purchases and the collection.

use super::{Fighter, Ref, View, views};
use crate::rules::catalog::{ItemId, SpeciesId};
use crate::rules::{Catalog, say};
use crate::world::{self, Time};

views! {
    /// How many of an item a player has.
    Holding { item: ItemId, quantity: u64 }

    /// A species that a player has owned.
    Discovery { species_id: SpeciesId, first_owned_at: Time }

    /// Items that a fighter paid for. They belong to its owner.
    Purchase { fighter: Fighter, item: ItemId, quantity: u64, cost: u64, summary: String }

    /// Items that the admin gave a player, or took.
    ItemGrant {
        player: Ref,
        item: ItemId,
        /// Negative where they were taken.
        quantity: i64,
        /// How many the player has now.
        held: u64,
        reason: Option<String>,
        summary: String,
    }
}

impl From<&world::Holding> for Holding {
    fn from(&world::Holding { item, quantity }: &world::Holding) -> Self {
        Self { item, quantity }
    }
}

impl From<&world::Discovery> for Discovery {
    fn from(&world::Discovery { species_id, first_owned_at }: &world::Discovery) -> Self {
        Self { species_id, first_owned_at }
    }
}

impl View<world::Purchase> for Purchase {
    fn of(it: &world::Purchase, catalog: &Catalog) -> Self {
        let (name, quantity, cost) = (&it.fighter.name, it.quantity, it.cost);
        let summary = say!(
            catalog,
            "item-purchased",
            name,
            item = catalog.items.name_of(&it.item),
            quantity,
            cost
        );
        Self { fighter: Fighter::of(&it.fighter, catalog), item: it.item, quantity, cost, summary }
    }
}

impl View<world::ItemGrant> for ItemGrant {
    fn of(it: &world::ItemGrant, catalog: &Catalog) -> Self {
        let id = if it.quantity < 0 { "item-taken" } else { "item-granted" };
        let (name, item) = (&it.player, catalog.items.name_of(&it.item));
        Self {
            player: name.into(),
            item: it.item,
            quantity: it.quantity,
            held: it.held,
            reason: it.reason.as_deref().map(String::from),
            summary: say!(catalog, id, name, item, quantity = it.quantity.unsigned_abs()),
        }
    }
}
