//! The flags that name a store.

use std::path::PathBuf;
use std::str::FromStr;

use super::Failure;
use crate::store::{Intent, Location, Store, WorldName, WorldStores};
use crate::world::ListedWorld;

/// The default store of the program, and that of the container image.
const DEFAULT_STORES: [&str; 2] = ["tiltyard.db", "/data/tiltyard.db"];

#[derive(clap::Args)]
#[group(id = "store-flags")]
pub struct Options {
    /// A SQLite file, `memory`, or a postgres:// URL
    // Text, and not a `Location`, so that no error of clap's quotes a password.
    #[arg(
        long,
        env = "TILTYARD_STORE",
        value_name = "WHERE",
        default_value = DEFAULT_STORES[0],
        hide_env_values = true
    )]
    store: String,

    /// One of the store's listed worlds; or any world of a PostgreSQL database, where HOME/NAME is
    /// one that HOME lists [default: the home world]
    #[arg(long, env = "TILTYARD_WORLD", value_name = "NAME")]
    world: Option<WorldPath>,
}

/// `NAME`, or `HOME/NAME`.
#[derive(Clone)]
struct WorldPath {
    home: Option<WorldName>,
    name: WorldName,
}

impl FromStr for WorldPath {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.split_once('/') {
            Some((home, name)) => Self { home: Some(home.parse()?), name: name.parse()? },
            None => Self { home: None, name: text.parse()? },
        })
    }
}

/// Which worlds a command covers.
#[derive(clap::Args)]
pub struct Scope {
    /// The home world, and every world that it lists. This is the default
    #[arg(long)]
    all_worlds: bool,

    /// The home world alone, with its list but none of the listed worlds
    #[arg(long, conflicts_with = "all_worlds")]
    pub home_only: bool,
}

impl Scope {
    pub fn covers_the_list(&self, store: &Options) -> Result<bool, Failure> {
        let is_a_home = store.must_be_a_home();
        match self.all_worlds || self.home_only {
            true => is_a_home.map(|()| self.all_worlds),
            false => Ok(is_a_home.is_ok()),
        }
    }
}

impl Options {
    pub fn world(&self) -> Option<&WorldName> {
        self.world.as_ref().map(|world| &world.name)
    }

    /// In a database, the home world that `--world` names, or whose listed world it names.
    pub fn world_name(&self) -> WorldName {
        self.world.clone().map(|world| world.home.unwrap_or(world.name)).unwrap_or_default()
    }

    pub fn home_location(&self) -> Result<Location, Failure> {
        self.store.parse().map_err(Failure::new)
    }

    /// The store of the world that `--world` names.
    pub fn location(&self) -> Result<Location, Failure> {
        let home = self.home_location()?;
        if self.names_a_home_too() && !matches!(home, Location::Postgres(_)) {
            return Err(Failure::at(home, "--world HOME/NAME is for a PostgreSQL store"));
        }
        Ok(self.world().map_or(Location::clone(&home), |world| home.of_listed(world)))
    }

    fn names_a_home_too(&self) -> bool {
        self.world.as_ref().is_some_and(|world| world.home.is_some())
    }

    pub fn world_stores(&self) -> Result<WorldStores, Failure> {
        let home = self.home_location()?;
        WorldStores::beside(&home, &self.world_name()).map_err(|error| Failure::at(home, error))
    }

    /// The listing of the world that `--world` names, if it has one that can be read.
    pub fn listing(&self) -> Option<(WorldStores, ListedWorld)> {
        let (WorldPath { home, name }, location) =
            (self.world.as_ref()?, self.home_location().ok()?);
        let claimant = || {
            WorldStores::beside(&location, &WorldName::default()).ok()?.claim_on(name).ok()??.home
        };
        let home = home.clone().or_else(claimant).unwrap_or_default();
        let list = Store::open(&location, &home, Intent::Read).ok()?.list().ok()?;
        let listed =
            list.into_iter().find(|it| it.is_open() && it.name.as_str() == name.as_str())?;
        let stores = WorldStores::beside(&location, &home).ok()?;
        (self.names_a_home_too() || stores.stored_name(name) == *name).then_some((stores, listed))
    }

    /// For commands that work on a home world and its list. On PostgreSQL, `--world` names that
    /// world.
    pub fn must_be_a_home(&self) -> Result<(), Failure> {
        let location = self.home_location()?;
        if self.names_a_home_too() {
            return Err(Failure::new(
                "--world HOME/NAME is a listed world; name a home world here",
            ));
        }
        if self.world.is_some() && !matches!(location, Location::Postgres(_)) {
            return Err(Failure::at(
                location,
                "it holds one world, and lists any others; here --world (TILTYARD_WORLD) is for a PostgreSQL store",
            ));
        }
        Ok(())
    }

    /// A file or a database. Subcommands other than `serve` cannot work on `memory`.
    pub fn persistent_location(&self) -> Result<Location, Failure> {
        match self.location()? {
            Location::Memory => Err(Failure::new(
                "`memory` lasts only as long as its server; name a file or a database",
            )),
            location => Ok(location),
        }
    }

    /// The path of a SQLite store. `otherwise` says what to do with a database.
    pub fn file(&self, otherwise: &str) -> Result<PathBuf, Failure> {
        match self.persistent_location()? {
            Location::File(path) => Ok(path),
            location => Err(Failure::at(location, otherwise)),
        }
    }

    /// Makes the folder that a listed world's file belongs in, for one that is being brought back.
    pub fn make_its_folder(&self) -> Result<(), Failure> {
        match (&self.world, self.location()?) {
            (Some(_), Location::File(file)) => {
                let folder = file.parent().unwrap_or(&file);
                WorldStores::make_folder(folder)
                    .map_err(|error| Failure::at(folder.display(), error))
            }
            _ => Ok(()),
        }
    }

    /// Many hosts set `DATABASE_URL`, and their users expect it to be read. Such a host often has no
    /// lasting disk, so a new world in the default file would be lost at the next deployment.
    pub fn refuse_to_pass_over_a_database(&self) -> Result<(), Failure> {
        let url = std::env::var("DATABASE_URL").unwrap_or_default();
        let is_default = DEFAULT_STORES.contains(&self.store.as_str());
        if url.starts_with("postgres") && is_default && !std::path::Path::new(&self.store).exists()
        {
            return Err(Failure::new(
                "DATABASE_URL is set, but it is not read; set TILTYARD_STORE to that URL to use the \
                 database, or to ./tiltyard.db to keep the new world in a file",
            ));
        }
        Ok(())
    }

    pub fn open(&self, location: &Location, intent: Intent) -> Result<Store, Failure> {
        let world = match self.world() {
            Some(name) if self.names_a_home_too() => self.world_stores()?.stored_name(name),
            _ => self.world_name(),
        };
        Store::open(location, &world, intent).map_err(|error| Failure::at(location, error))
    }
}
