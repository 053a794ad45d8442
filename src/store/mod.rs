//! What is kept: a log of results, folded into a snapshot from time to time, and the history of events.
//!
//! A database only holds numbered rows of bytes, behind [`Connection`]. All that gives them
//! meaning is written once, here, and serves SQLite and PostgreSQL alike.

mod check;
mod commit;
mod connection;
mod erased;
mod erasure;
mod error;
mod events;
mod export;
mod fold;
mod format_1;
mod formats;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod head;
mod head_summary;
mod history;
mod import;
mod import_reader;
mod journal;
mod lineage;
mod load;
mod location;
mod migrations;
mod ownership;
mod partial;
mod postgres;
mod prune;
mod receipts;
mod records;
mod runs;
mod shelf;
mod sieve;
mod sqlite;
mod terms;
#[cfg(test)]
pub mod tests;
mod transaction;
mod tree;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use tokio::sync::{Mutex, OwnedMutexGuard};

pub use check::Checked;
pub use commit::Commit;
pub use connection::{Connection, Intent};
pub use error::StoreError;
pub use export::{ExportError, Header, Role};
pub use head_summary::HeadSummary;
pub use history::{EventFilter, Found, History, Order};
pub use import::{Import, ImportError};
pub use import_reader::ImportReader;
pub use journal::{Journal, News, Upkeep};
pub use location::{Location, WorldName};
pub use partial::{Partial, PartialLock, sync_parent};
pub use receipts::{Answer, Receipt, ReceiptKey};
pub use shelf::Shelf;
use sqlite::Reserve;
pub use sqlite::{CopyError, Stopped, copy_store, is_new as is_new_file, prepare_to_restore};
use transaction::Transaction;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Connections that history is read on, beside the writer's.
pub const READERS: usize = 4;

/// The lock is fair, so a busy writer cannot starve readers where they share one connection.
type Link = Arc<Mutex<Box<dyn Connection>>>;

pub struct Store {
    // Readers come first so that the writer, which tidies up, is the last to close.
    readers: Vec<Link>,
    writer: Link,
    turn: AtomicUsize,
    shared: bool,
    /// For a listed world, the id that its head was first seen with. Its name may pass to a new
    /// world on another node, and nobody who came for the old one may see that.
    pinned: Option<OnceLock<[u8; 16]>>,
}

impl Store {
    /// To write is to create the store if it is missing, and to migrate it if it is old.
    pub fn open(location: &Location, world: &WorldName, intent: Intent) -> Result<Self> {
        let store = match location {
            Location::Memory => Self::over(sqlite::in_memory()?, Vec::new(), false),
            Location::File(path) => {
                let mut connections = sqlite::open(path, intent, READERS, Reserve::Kept)?;
                Self::over(connections.remove(0), connections, false)
            }
            Location::Postgres(url) => {
                let database = postgres::Database::new(url, world)?;
                let readers = (0..READERS).map(|_| database.connection());
                Self::over(database.set_up(intent)?, readers.collect::<Result<_>>()?, true)
            }
        };
        if intent == Intent::Write {
            migrations::migrate(&store)?;
        }
        Ok(store)
    }

    /// One connection to a file, with no reserve and no migration.
    pub fn open_file(path: &Path, intent: Intent) -> Result<Self> {
        let mut connections = sqlite::open(path, intent, 0, Reserve::None)?;
        Ok(Self::over(connections.remove(0), connections, false))
    }

    /// With no `readers`, history is read on the writer's connection.
    /// `shared` says that other nodes may write to the same world.
    pub fn over(
        writer: Box<dyn Connection>,
        readers: Vec<Box<dyn Connection>>,
        shared: bool,
    ) -> Self {
        let link = |connection| Arc::new(Mutex::new(connection));
        let readers = readers.into_iter().map(link).collect();
        Self { readers, writer: link(writer), turn: AtomicUsize::new(0), shared, pinned: None }
    }

    pub fn is_shared(&self) -> bool {
        self.shared
    }

    /// A view of history that stays the same for as long as it is held.
    pub fn history(&self) -> Result<History> {
        self.read().map(History::new)
    }

    fn read(&self) -> Result<Transaction> {
        let idle = self.readers.iter().find_map(|link| link.clone().try_lock_owned().ok());
        let connection = idle.unwrap_or_else(|| {
            let turn = self.turn.fetch_add(1, Ordering::Relaxed) % self.readers.len().max(1);
            self.readers.get(turn).unwrap_or(&self.writer).clone().blocking_lock_owned()
        });
        self.begin(connection, Intent::Read)
    }

    fn on_writer(&self, intent: Intent) -> Result<Transaction> {
        let tx = self.begin_on_writer(intent)?;
        if tx.format < migrations::FORMAT {
            return Err(StoreError::Older(tx.format));
        }
        Ok(tx)
    }

    fn begin_on_writer(&self, intent: Intent) -> Result<Transaction> {
        self.begin(self.writer.clone().blocking_lock_owned(), intent)
    }

    fn begin(
        &self,
        link: OwnedMutexGuard<Box<dyn Connection>>,
        intent: Intent,
    ) -> Result<Transaction> {
        let tx = Transaction::begin(link, intent)?;
        if let Some(pinned) = &self.pinned
            && (pinned.get().is_some() || !tx.head.is_new())
            && *pinned.get_or_init(|| tx.head.world_id) != tx.head.world_id
        {
            return Err(StoreError::Missing);
        }
        Ok(tx)
    }

    /// Lets go of its files now, whoever still holds it.
    fn close(&self) {
        for link in self.readers.iter().chain([&self.writer]) {
            *link.blocking_lock() = Box::new(connection::Closed);
        }
    }
}
