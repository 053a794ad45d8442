//! Changing the home world's list from the command line.

use std::num::NonZeroU32;

use super::{Failure, print};
use crate::engine::{Engine, Settings, Writer};
use crate::http::Secret;
use crate::rules::NameKey;
use crate::store::{Intent, Location, Store, WorldName};
use crate::world::commands::{EditWorld, ForgetWorld, ListWorld, OpenWorld};
use crate::world::{Command, Id, ListedWorld};

pub fn listable(name: &str) -> Result<WorldName, &'static str> {
    let name = name.parse().ok().filter(|_| ListedWorld::is_a_name(name));
    name.ok_or("a listed world's name is 1 to 48 of a-z, 0-9, hyphens and underscores")
}

/// On SQLite it holds the home world's lock, so no server runs meanwhile.
pub struct ListEditor {
    location: Location,
    writer: Writer,
    engine: Engine,
}

impl ListEditor {
    pub fn open(location: &Location, home: &WorldName) -> Result<Self, Failure> {
        let open = || {
            // Open for reading first, so that a mistyped path does not create a new home world.
            Store::open(location, home, Intent::Read)?.world_id()?;
            Writer::load(Store::open(location, home, Intent::Write)?.into(), Settings::for_a_tool())
        };
        let (writer, engine) = open().map_err(|error| Failure::at(location, error))?;
        Ok(Self { location: location.clone(), writer, engine })
    }

    pub fn listing(&self, name: &WorldName) -> Option<ListedWorld> {
        self.engine.blocking_peek(|home| home.listing_of(&NameKey::trusted(name.as_str())).cloned())
    }

    /// Lists a store that is there already, and prints its admin's token.
    pub fn add(
        &mut self,
        name: &WorldName,
        world_id: Id,
        max_entities: Option<NonZeroU32>,
    ) -> Result<ListedWorld, Failure> {
        let secret = Secret::random();
        let listed = self.perform(ListWorld {
            name: NameKey::trusted(name.as_str()),
            token: secret.hash(),
            max_entities: max_entities.map_or(ListedWorld::MAX_ENTITIES, NonZeroU32::get),
            game: None,
            max_worlds: usize::MAX,
        })?;
        self.pin(&listed, world_id)?;
        print(format_args!("Its admin's token is {}", String::from(secret))).map(|()| listed)
    }

    pub fn pin(&mut self, listed: &ListedWorld, world_id: Id) -> Result<(), Failure> {
        self.perform(OpenWorld { listing: listed.id, world_id })
    }

    pub fn set_limit(&mut self, listed: &ListedWorld, most: NonZeroU32) -> Result<(), Failure> {
        self.perform(EditWorld { name: listed.name.clone(), max_entities: Some(most.get()) })
    }

    pub fn forget(&mut self, listed: &ListedWorld) -> Result<(), Failure> {
        self.perform(ForgetWorld(listed.id))
    }

    fn perform<C: Command>(&mut self, command: C) -> Result<C::Output, Failure> {
        let done = self.writer.perform(command).map_err(|it| Failure::at(&self.location, it))?;
        done.map_err(|_| Failure::at(&self.location, "its list was changed meanwhile"))
    }
}
