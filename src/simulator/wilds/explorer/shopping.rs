//! What a bot buys: lures while it has something to catch, and otherwise the cheapest key to a region.

use super::Explorer;
use crate::rules::Catalog;
use crate::rules::catalog::{ItemEffect, ItemId};
use crate::simulator::server::Server;
use crate::simulator::wilds::scene::{Scene, pace};
use crate::world::commands::Buy;
use crate::world::{Id, Refusal};

/// With fewer lures than the first, it buys until it has the second.
const FEW_LURES: u64 = 3;
const ENOUGH_LURES: u64 = 6;

impl Explorer {
    pub(super) fn shop(&mut self, scene: &mut Scene) -> Result<bool, Refusal> {
        let (server, fighter) = (&mut scene.server, self.bot.fighter());
        let lures = self.lures(server);
        let needs_lures =
            lures < FEW_LURES && self.open_regions(server).iter().any(|it| it.missing > 0.0);
        let has_bought = needs_lures && self.buy_lures(fighter, ENOUGH_LURES - lures, server)?
            || self.buy_key(fighter, server)?;
        if has_bought {
            scene.spend(pace::ERRAND)?;
        }
        Ok(has_bought)
    }

    pub(super) fn lures(&self, server: &Server) -> u64 {
        let inventory = server.inventory(self.id);
        all_lures(server.catalog()).map(|(id, ..)| inventory.quantity(id)).sum()
    }

    /// As many as the fighter can pay for, up to `most`, of the lure that is the best value.
    pub(super) fn buy_lures(
        &self,
        fighter: Id,
        most: u64,
        server: &mut Server,
    ) -> Result<bool, Refusal> {
        let for_sale = all_lures(server.catalog())
            .filter_map(|(id, catch, price)| Some((id, price?, price? as f64 / catch)));
        let Some((item, price, _)) = for_sale.min_by(|a, b| a.2.total_cmp(&b.2)) else {
            return Ok(false);
        };
        let quantity =
            server.fighter(fighter)?.spendable().checked_div(price).unwrap_or(most).min(most);
        Ok(quantity > 0 && server.call(self.bot.caller(), Buy { fighter, item, quantity }).is_ok())
    }

    /// It leaves it to the server to say whether the fighter can pay.
    pub(super) fn buy_key(&self, fighter: Id, server: &mut Server) -> Result<bool, Refusal> {
        let (catalog, inventory) = (server.catalog(), server.inventory(self.id));
        let keys = catalog.regions.offered().filter_map(|(_, it)| it.needs);
        let wanted = keys.filter(|&id| inventory.quantity(id) == 0);
        let cheapest = wanted.filter_map(|id| Some((catalog.items.get(&id)?.price?, id))).min();
        let Some((_, item)) = cheapest else { return Ok(false) };
        Ok(server.call(self.bot.caller(), Buy { fighter, item, quantity: 1 }).is_ok())
    }
}

/// Each with its factor and its price.
fn all_lures(catalog: &Catalog) -> impl Iterator<Item = (ItemId, f64, Option<u64>)> {
    catalog.items.offered().filter_map(|(id, it)| match it.effect? {
        ItemEffect::Catch { catch } => Some((id, catch, it.price)),
        ItemEffect::Heal { .. } => None,
    })
}
