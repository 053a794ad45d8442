//! Keeping the list of worlds and their stores in step: making, opening and removing a store.

use std::sync::Arc;

use uuid::Uuid;

use super::{Worlds, to_the_end, world_name};
use crate::engine::Failure;
use crate::rules::NameKey;
use crate::store::{self, HeadSummary, Store, WorldName};
use crate::world::commands::{ForgetWorld, ListWorld, OpenWorld};
use crate::world::{Id, ListedWorld, Lookup, Refusal, WorldStage};

impl Worlds {
    /// Lists a world and makes its store. If this is cut short, the keeper or a visit finishes it.
    pub async fn make(self: &Arc<Self>, list: ListWorld) -> Result<ListedWorld, Failure> {
        let name = world_name(&list.name)?;
        self.clear_away(&list.name).await?;
        if self.on_the_shelf(move |shelf| shelf.holds(&name)).await? {
            return Err(Refusal::DuplicateWorld.into());
        }
        let listed = self.record(list).await?;
        let (worlds, slot, founding) = (self.clone(), self.slot(&listed)?, listed.clone());
        to_the_end(async move { slot.wake(&worlds, founding).await }).await?;
        Ok(listed)
    }

    /// If the world of this name is deleted: ends its streams, removes its store, and frees the name.
    pub async fn clear_away(self: &Arc<Self>, name: &NameKey) -> Result<(), Failure> {
        let (listing, _) = self.home.read(|home, _| home.listing_of(name).cloned()).await?;
        let Some(deleted) = listing.filter(ListedWorld::is_deleted) else { return Ok(()) };
        let (worlds, slot) = (self.clone(), self.slot(&deleted)?);
        to_the_end(async move {
            slot.remove(&worlds).await?;
            worlds.record(ForgetWorld(deleted.id)).await
        })
        .await
    }

    /// Opens a world's store, having made it if the world is new. It blocks.
    pub(super) fn open_store(
        &self,
        name: &WorldName,
        listed: &ListedWorld,
    ) -> store::Result<Arc<Store>> {
        match listed.stage {
            WorldStage::Founding(_) => self.shelf.create(name, listed.id),
            _ => self.shelf.open(name),
        }
    }

    /// Called when a world has been loaded, and before it is served. A refusal means that it was
    /// deleted meanwhile. After any other failure it is not served either.
    pub(super) async fn confirm_store(
        &self,
        listed: &ListedWorld,
        _world_id: Uuid,
    ) -> Result<(), Failure> {
        // Until the list says that it has a store, the loss of that store would go unnoticed.
        if listed.stage == WorldStage::Open {
            Ok(())
        } else {
            self.record(OpenWorld(listed.id)).await
        }
    }

    /// Called at the start and every 30 s, with the heads that were read of the sleeping worlds.
    pub(super) async fn review_stores(self: &Arc<Self>, _heads: &[(Id, HeadSummary)]) {}

    /// Removes the store of a deleted world, which must be asleep.
    pub(super) async fn remove_store(
        self: &Arc<Self>,
        name: WorldName,
        listing: Id,
    ) -> Result<(), Failure> {
        // On a file, a name passes to a new world only after this, so a late second try must do nothing.
        let is_listed = self.home.peek_async(|home| home.entity(listing).is_some()).await;
        if !is_listed && !self.shelf.is_shared() {
            return Ok(());
        }
        self.on_the_shelf(move |shelf| shelf.remove(&name, listing)).await
    }
}
