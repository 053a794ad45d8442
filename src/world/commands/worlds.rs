//! The home world's list of other worlds. It is admin-only, so changes emit no events.

use crate::rules::{Game, NameKey};
use crate::world::index::{Group, Names};
use crate::world::prelude::*;
use crate::world::{ListedWorld, Listing, TokenHash, World, WorldStage};

impl World {
    /// Includes a deleted world until its store has been removed.
    pub fn listing_of(&self, name: &NameKey) -> Option<&ListedWorld> {
        self.listing(self.index.named(Names::Worlds, name, None).next()?)
    }

    /// By name, from `name` on, deleted ones too.
    pub fn listings_from(&self, name: &NameKey) -> impl Iterator<Item = &ListedWorld> + use<'_> {
        self.index.names_from(Names::Worlds, name, None).filter_map(|&(_, id)| self.listing(id))
    }

    pub fn listings(&self) -> impl Iterator<Item = &ListedWorld> {
        self.listings_from(&NameKey::trusted(""))
    }

    pub fn listed_world(&self, name: &NameKey) -> Result<&ListedWorld, Refusal> {
        self.listing_of(name).filter(|it| !it.is_deleted()).ok_or(Refusal::NoSuchWorld)
    }

    pub fn listed_worlds(
        &self,
        after: Option<&NameKey>,
        limit: usize,
    ) -> Listing<ListedWorld, (NameKey, Id)> {
        let all = self.listings_from(after.unwrap_or(&NameKey::trusted("")));
        let mut later = all.filter(|it| !it.is_deleted() && Some(&it.name) != after);
        let items: Vec<_> = later.by_ref().take(limit).cloned().collect();
        let next = later.next().and(items.last()).map(|last| (last.name.clone(), last.id));
        Listing { items, next }
    }

    pub fn listing(&self, id: Id) -> Option<&ListedWorld> {
        if let Entity::World(listed) = self.entity(id)? { Some(listed) } else { None }
    }
}

pub struct ListWorld {
    pub name: NameKey,
    pub token: TokenHash,
    pub max_entities: u32,
    /// `None` if the world's store already exists.
    pub game: Option<Game>,
    pub max_worlds: usize,
}

impl Command for ListWorld {
    type Output = ListedWorld;

    fn decide(self, draft: &mut Draft) -> Result<ListedWorld, Refusal> {
        let Self { name, token, max_entities, game, max_worlds } = self;
        draft.caller.must_be_admin(Privilege::MakeWorlds)?;
        if draft.world.listing_of(&name).is_some() {
            return Err(Refusal::DuplicateWorld);
        }
        if draft.count(Group::Worlds) >= max_worlds {
            return Err(Limit::Worlds(max_worlds).into());
        }
        let Launch { rules, catalog, .. } = game.map(Launch::of).unwrap_or_default();
        let stage = rules.map_or(WorldStage::Open, WorldStage::Founding);
        let (id, created_at) = (draft.new_id(), draft.now);
        let listed = ListedWorld {
            id,
            name,
            token,
            max_entities,
            stage,
            created_at,
            world_id: None,
            catalog,
        };
        draft.put(listed.clone());
        Ok(listed)
    }
}

pub struct ReplaceAdminToken {
    pub name: NameKey,
    pub token: TokenHash,
}

impl Command for ReplaceAdminToken {
    type Output = ListedWorld;

    fn decide(self, draft: &mut Draft) -> Result<ListedWorld, Refusal> {
        draft.caller.must_be_admin(Privilege::IssueAdminToken)?;
        let listed =
            ListedWorld { token: self.token, ..draft.world.listed_world(&self.name)?.clone() };
        draft.put(listed.clone());
        Ok(listed)
    }
}

pub struct EditWorld {
    pub name: NameKey,
    pub max_entities: Option<u32>,
}

impl Command for EditWorld {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.caller.must_be_admin(Privilege::ChangeWorlds)?;
        let mut listed = draft.world.listed_world(&self.name)?.clone();
        listed.max_entities = self.max_entities.unwrap_or(listed.max_entities);
        draft.put(listed);
        Ok(())
    }
}

pub struct DeleteWorld(pub NameKey);

impl Command for DeleteWorld {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.caller.must_be_admin(Privilege::DeleteWorlds)?;
        let listed = draft.world.listed_world(&self.0)?.clone();
        draft.put(ListedWorld { stage: WorldStage::Deleted, ..listed });
        Ok(())
    }
}

/// Records that a listed world's store has been created. Refused if the world was deleted.
pub struct OpenWorld {
    pub listing: Id,
    pub world_id: Id,
}

impl Command for OpenWorld {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let listed = draft.world.listing(self.listing).filter(|it| !it.is_deleted());
        draft.put(ListedWorld {
            stage: WorldStage::Open,
            world_id: Some(self.world_id),
            catalog: None,
            ..listed.ok_or(Refusal::NoSuchWorld)?.clone()
        });
        Ok(())
    }
}

/// This world's store has been removed, so its name is free.
pub struct ForgetWorld(pub Id);

impl Command for ForgetWorld {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        if draft.world.listing(self.0).is_some() {
            draft.remove(self.0);
        }
        Ok(())
    }
}
