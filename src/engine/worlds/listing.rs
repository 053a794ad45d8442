//! Keeping the list of worlds and their stores in step: making, opening and removing a store.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use futures_util::future::join_all;
use uuid::Uuid;

use super::{Worlds, to_the_end, world_name};
use crate::engine::{Failure, lock};
use crate::rules::NameKey;
use crate::store::{self, HeadSummary, Store, WorldName, WorldStores};
use crate::world::commands::{ForgetWorld, ListWorld, OpenWorld};
use crate::world::{Id, ListedWorld, Refusal, World, WorldStage};

/// The unlisted stores that the log has named, so that it names each once.
static REPORTED: Mutex<BTreeSet<WorldName>> = Mutex::new(BTreeSet::new());

impl Worlds {
    /// Lists a world and makes its store. If this is cut short, the keeper or a visit finishes it.
    pub async fn make(self: &Arc<Self>, list: ListWorld) -> Result<ListedWorld, Failure> {
        let name = world_name(&list.name)?;
        self.clear_away(&list.name).await?;
        if self.with_stores(move |stores| stores.holds(&name)).await? {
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
            WorldStage::Founding(_) => self.stores.create(name, listed.id),
            _ => self.stores.open_listed(listed),
        }
    }

    /// Called when a world has been loaded, and before it is served. A refusal means that it was
    /// deleted meanwhile. After any other failure it is not served either.
    pub(super) async fn confirm_store(
        self: &Arc<Self>,
        listed: &ListedWorld,
        world_id: Uuid,
    ) -> Result<(), Failure> {
        let open = OpenWorld { listing: listed.id, world_id: Id::from_uuid(world_id) };
        if !listed.is_open() {
            // Until the list says that it has a store, the loss of that store would go unnoticed.
            return self.record(open).await;
        }
        if listed.world_id.is_none() {
            // Its store is claimed already, so it need not wait for the home world.
            let worlds = self.clone();
            tokio::spawn(async move { worlds.record(open).await });
        }
        Ok(())
    }

    /// Called at the start and every 30 s, with the heads that were read of the sleeping worlds.
    pub(super) async fn review_stores(self: &Arc<Self>, heads: &[(Id, HeadSummary)]) {
        _ = self.pin_old_listings(heads).await;
        _ = self.report_unlisted().await;
    }

    /// Gives the listings of an earlier release the world ids of their stores.
    async fn pin_old_listings(
        self: &Arc<Self>,
        heads: &[(Id, HeadSummary)],
    ) -> Result<(), Failure> {
        let find = |home: &World| {
            let unpinned = |(id, head): &(Id, HeadSummary)| {
                let listed =
                    home.listing(*id).filter(|it| it.is_open() && it.world_id.is_none())?;
                (!head.world_id().is_nil())
                    .then(|| (listed.clone(), Id::from_uuid(head.world_id())))
            };
            Vec::from_iter(heads.iter().filter_map(unpinned))
        };
        let mut unpinned = self.home.peek(find).await;
        let adopt = move |stores: &WorldStores| {
            unpinned.retain(|(listed, _)| stores.adopt(listed).is_ok());
            Ok(unpinned)
        };
        let pin = |(listed, world_id): (ListedWorld, Id)| {
            self.record(OpenWorld { listing: listed.id, world_id })
        };
        join_all(self.with_stores(adopt).await?.into_iter().map(pin)).await.into_iter().collect()
    }

    async fn report_unlisted(self: &Arc<Self>) -> Result<(), Failure> {
        let list = self.home.peek(|home| Vec::from_iter(home.listings().cloned())).await;
        for name in self.with_stores(move |stores| stores.unlisted(&list)).await? {
            // It may have been made a moment ago, also through another node.
            let key = NameKey::trusted(name.as_str());
            let (is_listed, _) = self.home.read(|home, _| home.listing_of(&key).is_some()).await?;
            if !is_listed && lock(&REPORTED).insert(name.clone()) {
                tracing::warn!("{}", WorldStores::unlisted_notice(&name));
            }
        }
        Ok(())
    }

    /// Removes the store of a deleted world, which must be asleep.
    pub(super) async fn remove_store(
        self: &Arc<Self>,
        name: WorldName,
        listing: Id,
    ) -> Result<(), Failure> {
        let listed = self.home.peek(|home| home.listing(listing).cloned()).await;
        self.with_stores(move |stores| match listed {
            Some(listed) => {
                if !stores.remove_listed(&listed)? {
                    tracing::warn!(
                        "the store of {name} holds another world than the deleted one, and stays"
                    );
                }
                Ok(())
            }
            // Another node has forgotten it, while this one was making its store.
            None if stores.claim_on(&name)?.is_some_and(|it| it.listing == listing) => {
                stores.remove(&name, listing)
            }
            None => Ok(()),
        })
        .await
    }
}
