//! Checking that a store belongs to its listing, which is its entry in the home world's list.
//!
//! A list that was restored from a backup may name a world that has since been deleted and created
//! again. So a listing holds its store's world id, and a store has a claim, which names its
//! listing. Stores and listings of earlier releases have neither, and get them when they are first
//! seen.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_names;
use super::stores::{CLAIM_SUFFIX, WorldStores, schema_store};
use crate::store::backends::claim::Claim;
use crate::store::backends::connection::Intent;
use crate::store::backends::sqlite;
use crate::store::error::{Result, StoreError};
use crate::store::handle::Store;
use crate::store::world_name::WorldName;
use crate::world::{Id, ListedWorld};

impl WorldStores {
    /// Opens the store of `listing`, and creates it first if it is missing.
    pub fn create(&self, name: &WorldName, listing: Id) -> Result<Arc<Store>> {
        match self {
            Self::Folder(folder) if !self.holds(name)? => {
                Self::make_folder(folder)?;
                self.claim(name, listing)?;
            }
            _ => _ = self.check_claim(name, listing)?,
        }
        self.create_for(name, Some(listing))
    }

    /// Opens a listed world's store for serving, and claims it.
    pub fn open_listed(&self, listed: &ListedWorld) -> Result<Arc<Store>> {
        let name = WorldName::of(listed)?;
        let is_claimed = self.check_claim(&name, listed.id)?;
        let store = self.open(&name).map_err(StoreError::for_a_listed_world)?;
        check_world_id(&store, listed).inspect_err(|_| self.close(&store))?;
        if !is_claimed {
            self.try_to_claim(&name, listed.id);
        }
        Ok(store)
    }

    /// Opens a listed world's store, and changes nothing. A file must not be open in this process.
    pub fn read_listed(&self, listed: &ListedWorld) -> Result<Arc<Store>> {
        let name = WorldName::of(listed)?;
        let store = self.read(&name).map_err(StoreError::for_a_listed_world)?;
        self.check_claim(&name, listed.id)?;
        check_world_id(&store, listed).map(|()| store)
    }

    /// Claims a listed world's store without loading it, and gives its world id.
    pub fn identify(&self, listed: &ListedWorld) -> Result<Id> {
        let world_id = self.read_listed(listed)?.world_id()?;
        self.adopt(listed).map(|()| world_id)
    }

    /// Claims a listed world's store unless another listing has. It does not open the store.
    pub fn adopt(&self, listed: &ListedWorld) -> Result<()> {
        let name = WorldName::of(listed)?;
        if !self.check_claim(&name, listed.id)? {
            self.try_to_claim(&name, listed.id);
        }
        Ok(())
    }

    /// A full disk, or a schema of another owner, must not keep a world from being served.
    fn try_to_claim(&self, name: &WorldName, listing: Id) {
        _ = self.claim(name, listing);
    }

    /// Removes a deleted world's store. Returns false if the store is another world's, and stays.
    pub fn remove_listed(&self, listed: &ListedWorld) -> Result<bool> {
        let name = WorldName::of(listed)?;
        let is_claimed = match self.check_claim(&name, listed.id) {
            Err(StoreError::AnotherWorld) => return Ok(false),
            is_claimed => is_claimed?,
        };
        match self.read_listed(listed) {
            Err(StoreError::AnotherWorld) => return Ok(false),
            // With no claim, its owner is unknown until it can be read.
            Err(error @ (StoreError::Unavailable(_) | StoreError::CannotOpen(_)))
                if !is_claimed =>
            {
                return Err(error);
            }
            opened => drop(opened),
        }
        self.remove(&name, listed.id).map(|()| true)
    }

    /// Removes whatever store has this name.
    pub fn discard(&self, name: &WorldName) -> Result<()> {
        self.remove(name, self.claim_on(name)?.map_or(Id::FIRST, |claim| claim.listing))
    }

    /// What the operator is told of a store that is not on the list.
    pub fn unlisted_notice(name: &WorldName) -> String {
        format!(
            "world {name} is stored but not listed, so it is neither served nor backed up; \
             list it again with `tiltyard relist {name}`, or remove it with `tiltyard discard {name}`"
        )
    }

    /// Opens whatever store has this name, and changes nothing.
    pub fn read(&self, name: &WorldName) -> Result<Arc<Store>> {
        match self {
            Self::Memory(_) => self.open(name),
            Self::Folder(folder) => {
                Ok(Store::open_file(&Self::file_in(folder, name), Intent::Read)?.into())
            }
            Self::Database(catalog) => Ok(schema_store(catalog, name).into()),
        }
    }

    /// The stores that are kept for this home world under names that it does not list.
    pub fn unlisted(&self, list: &[ListedWorld]) -> Result<Vec<WorldName>> {
        let mut names = match self {
            Self::Memory(_) => Vec::new(),
            Self::Folder(folder) => stores_in(folder).map_err(StoreError::cannot_open)?,
            Self::Database(catalog) => catalog.claimed()?,
        };
        let listed: std::collections::HashSet<_> = list.iter().map(|it| it.name.as_str()).collect();
        names.retain(|name| !listed.contains(name.as_str()));
        names.sort();
        names.dedup();
        Ok(names)
    }

    pub fn claim_on(&self, name: &WorldName) -> Result<Option<Claim>> {
        match self {
            Self::Memory(_) => Ok(None),
            Self::Folder(folder) => match fs::read(claim_file(folder, name)) {
                // A file that a crash cut short counts as no claim, and is written again.
                Ok(text) => {
                    let listing = Id::parse(String::from_utf8_lossy(&text).trim());
                    Ok(listing.map(|listing| Claim { listing, home: None }))
                }
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
                Err(error) => Err(StoreError::cannot_open(error)),
            },
            Self::Database(catalog) => catalog.claim_on(name),
        }
    }

    /// Records that the store belongs to `listing`, whoever had it before.
    pub fn claim(&self, name: &WorldName, listing: Id) -> Result<()> {
        match self {
            Self::Memory(_) => Ok(()),
            Self::Folder(folder) => {
                let (path, text) = (claim_file(folder, name), format!("{listing}\n"));
                let file = sqlite::owner_only().create(true).truncate(true).open(path);
                file.and_then(|mut it| it.write_all(text.as_bytes()).and_then(|()| it.sync_data()))
                    .map_err(StoreError::cannot_open)
            }
            Self::Database(catalog) => catalog.claim(name, listing),
        }
    }

    /// Whether another home world of the same database lists the store.
    pub fn is_listed_elsewhere(&self, claim: &Claim) -> Result<bool> {
        match (self, &claim.home) {
            (Self::Database(catalog), Some(home)) => catalog.is_another_home(home),
            _ => Ok(false),
        }
    }

    /// Refuses a store that another listing has claimed. Returns whether `listing` has a complete
    /// claim on it.
    fn check_claim(&self, name: &WorldName, listing: Id) -> Result<bool> {
        let Some(claim) = self.claim_on(name)? else { return Ok(false) };
        if claim.listing != listing || self.is_listed_elsewhere(&claim)? {
            return Err(StoreError::AnotherWorld);
        }
        Ok(match self {
            Self::Database(catalog) => claim.home.as_ref() == Some(catalog.home()),
            _ => true,
        })
    }
}

fn check_world_id(store: &Store, listed: &ListedWorld) -> Result<()> {
    let found = store.world_id().map_err(StoreError::for_a_listed_world)?;
    if listed.world_id.is_some_and(|id| id != found) {
        return Err(StoreError::AnotherWorld);
    }
    Ok(())
}

fn claim_file(folder: &Path, name: &WorldName) -> PathBuf {
    sqlite::beside(&WorldStores::file_in(folder, name), CLAIM_SUFFIX)
}

fn stores_in(folder: &Path) -> std::io::Result<Vec<WorldName>> {
    let mut names = Vec::new();
    if folder.is_dir() {
        for entry in fs::read_dir(folder)? {
            let file = entry?.file_name();
            names.extend(file.to_str().and_then(file_names::world_in));
        }
    }
    Ok(names)
}
