//! An open store: one world's connections, and beginning a transaction on one of them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::backends::connection::{self, Connection, Intent};
use super::error::{Result, StoreError};
use super::formats::version::FORMAT;
use super::log::transaction::Transaction;

/// Connections that history is read on, beside the writer's.
pub const READERS: usize = 4;

/// The lock is fair, so a busy writer cannot starve readers where they share one connection.
type Link = Arc<Mutex<Box<dyn Connection>>>;

pub struct Store {
    // Readers come first so that the writer, which tidies up, is the last to close.
    readers: Vec<Link>,
    pub(super) writer: Link,
    turn: AtomicUsize,
    shared: bool,
    /// For a listed world, the id that its head was first seen with. Its name may pass to a new
    /// world on another node, and nobody who came for the old one may see that.
    pinned: Option<OnceLock<[u8; 16]>>,
}

impl Store {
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

    /// Makes every transaction fail once the store holds another world than it did at first.
    pub(super) fn pinned(self) -> Self {
        Self { pinned: Some(OnceLock::new()), ..self }
    }

    pub fn is_shared(&self) -> bool {
        self.shared
    }

    pub(super) fn read(&self) -> Result<Transaction> {
        let idle = self.readers.iter().find_map(|link| link.clone().try_lock_owned().ok());
        let connection = idle.unwrap_or_else(|| {
            let turn = self.turn.fetch_add(1, Ordering::Relaxed) % self.readers.len().max(1);
            self.readers.get(turn).unwrap_or(&self.writer).clone().blocking_lock_owned()
        });
        self.begin(connection, Intent::Read)
    }

    pub(super) fn on_writer(&self, intent: Intent) -> Result<Transaction> {
        let tx = self.begin_on_writer(intent)?;
        if tx.format < FORMAT {
            return Err(StoreError::Older(tx.format));
        }
        Ok(tx)
    }

    pub(super) fn begin_on_writer(&self, intent: Intent) -> Result<Transaction> {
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
    pub(super) fn close(&self) {
        for link in self.readers.iter().chain([&self.writer]) {
            *link.blocking_lock() = Box::new(connection::Closed);
        }
    }
}
