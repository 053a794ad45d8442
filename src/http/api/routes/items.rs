//! Items, the shop and the collection.

use super::prelude::*;
use crate::http::api::cursor::Offset;
use crate::http::api::input::Reason;
use crate::rules::catalog::ItemId;
use crate::world::commands::{Buy, GrantItem};
use crate::world::{Inventory, Listing, Teams, World};

form! {
    NewPurchase {
        item: ItemId,
        /// 1 if left out.
        quantity: Option<Integer<1, 1_000_000>>,
    }
    NewItemGrant {
        item: ItemId,
        /// A negative quantity takes.
        quantity: Integer<-1_000_000_000, 1_000_000_000>,
        reason: Option<Reason>,
    }
    InventoryQuery { limit: Limit, cursor: Option<Cursor> }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::act("/fighters/{id}/purchases", "buy", "Buy an item")
            .about("The fighter pays from its `spendable` wealth, and its owner gets the item.")
            .refuses(&[NotForSale, InsufficientWealth, LimitReached]),
        async |call: Call, NewPurchase { item, quantity }| {
            let buy = Buy { fighter: call.id()?, item, quantity: quantity.map_or(1, Integer::get) };
            call.act(buy, view::Purchase::of).await
        },
    );
    api.add(
        Route::list("/players/{id}/items", "listItems", "List a player's items")
            .about("Only those that they have."),
        async |call: Call, query: InventoryQuery| {
            list::<_, view::Holding>(call, query, |it| &it.items).await
        },
    );
    api.add(
        Route::act("/players/{id}/items", "grantItem", "Give a player items")
            .about("For the admin. A negative quantity takes, but never more than they have.")
            .refuses(&[MissingItem, LimitReached]),
        async |call: Call, NewItemGrant { item, quantity, reason }| {
            let (player, reason) = (call.player_id()?, reason.map(|it| it.0));
            call.act(GrantItem { player, item, quantity: quantity.0, reason }, view::ItemGrant::of)
                .await
        },
    );
    api.add(
        Route::list(
            "/players/{id}/collection",
            "listCollection",
            "List the species that a player has owned",
        )
        .about("Oldest first. A species stays when its creature evolves or is deleted."),
        async |call: Call, query: InventoryQuery| {
            list::<_, view::Discovery>(call, query, |it| &it.collection).await
        },
    );
}

async fn list<T: Copy, V: View<T> + serde::Serialize>(
    call: Call,
    InventoryQuery { limit: Limit(limit), cursor }: InventoryQuery,
    lines: fn(&Inventory) -> &Vec<T>,
) -> ApiResult<Page<V>> {
    let (player, start) = (call.player_id()?, position(cursor)?.map_or(0, |Offset(it)| it.into()));
    let look = |world: &World, _| {
        world.player(player)?;
        let inventory = world.inventory(player);
        let (all, end) = (lines(&inventory), start + limit);
        let items = all.iter().skip(start).take(limit).copied().collect();
        Ok(Listing { items, next: (end < all.len()).then_some(Offset(end as u16)) })
    };
    call.read(look, Page::of).await
}
