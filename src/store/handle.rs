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
type SharedConnection = Arc<Mutex<Box<dyn Connection>>>;

pub struct Store {
    // Fields drop in order. The writer closes last, because it checkpoints the WAL on closing.
    readers: Vec<SharedConnection>,
    pub(super) writer: SharedConnection,
    next_reader: AtomicUsize,
    shared: bool,
    /// For a listed world in a database, the world id that was first read. Another node may delete
    /// the world and reuse its name, and requests for the old world must not see the new one.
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
        let share = |connection| Arc::new(Mutex::new(connection));
        let readers = readers.into_iter().map(share).collect();
        Self {
            readers,
            writer: share(writer),
            next_reader: AtomicUsize::new(0),
            shared,
            pinned: None,
        }
    }

    /// Makes every transaction fail once the store holds another world than it did at first.
    pub(super) fn pinned(self) -> Self {
        Self { pinned: Some(OnceLock::new()), ..self }
    }

    pub fn is_shared(&self) -> bool {
        self.shared
    }

    pub(super) fn read(&self) -> Result<Transaction> {
        let idle =
            self.readers.iter().find_map(|connection| connection.clone().try_lock_owned().ok());
        let connection = idle.unwrap_or_else(|| {
            let reader =
                self.next_reader.fetch_add(1, Ordering::Relaxed) % self.readers.len().max(1);
            self.readers.get(reader).unwrap_or(&self.writer).clone().blocking_lock_owned()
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
        connection: OwnedMutexGuard<Box<dyn Connection>>,
        intent: Intent,
    ) -> Result<Transaction> {
        let tx = Transaction::begin(connection, intent)?;
        if let Some(pinned) = &self.pinned
            && (pinned.get().is_some() || !tx.head.is_new())
            && *pinned.get_or_init(|| tx.head.world_id) != tx.head.world_id
        {
            return Err(StoreError::Missing);
        }
        Ok(tx)
    }

    /// Closes the connections now, even if other references to the store remain.
    pub(super) fn close(&self) {
        for connection in self.readers.iter().chain([&self.writer]) {
            *connection.blocking_lock() = Box::new(connection::Closed);
        }
    }
}
