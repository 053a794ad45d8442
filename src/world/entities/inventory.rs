//! A player's items, and the species that they have ever owned.

use crate::rules::catalog::{ItemId, SpeciesId};
use crate::rules::stored;
use crate::world::{Id, Time, codec};

/// This many lines take about as much memory as one entity.
const LINES_OF_AN_ENTITY: usize = 24;

stored! {
    /// It is apart from the account, so that a fight neither copies nor logs it.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Inventory {
        #[n(0)] pub player: Id,
        /// None has a quantity of 0.
        #[n(1)] pub items: Vec<Holding>,
        /// Oldest first.
        #[n(2)] pub collection: Vec<Discovery>,
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Holding {
        #[n(0)] pub item: ItemId,
        #[n(1)] pub quantity: u64,
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Discovery {
        #[n(0)] pub species_id: SpeciesId,
        #[n(1), with = "codec"] pub first_owned_at: Time,
    }
}

impl Inventory {
    pub fn new(player: Id) -> Self {
        Self { player, items: Vec::new(), collection: Vec::new() }
    }

    pub fn quantity(&self, item: ItemId) -> u64 {
        self.items.iter().find(|it| it.item == item).map_or(0, |it| it.quantity)
    }

    pub fn set(&mut self, item: ItemId, quantity: u64) {
        match self.items.iter_mut().find(|it| it.item == item) {
            Some(held) => held.quantity = quantity,
            None => self.items.push(Holding { item, quantity }),
        }
        self.items.retain(|it| it.quantity > 0);
    }

    /// How much it counts toward `--max-entities`. The first few lines count as part of the player.
    pub fn room(&self) -> usize {
        (self.items.len() + self.collection.len()) / LINES_OF_AN_ENTITY
    }
}
