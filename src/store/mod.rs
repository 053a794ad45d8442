//! Storage: a log of changes, a periodic snapshot of the entities, and the history of events.
//!
//! A database only holds numbered rows of bytes, in `backends`. The rest of this module gives the
//! rows their meaning, in the same way for SQLite and PostgreSQL.

mod backends;
mod error;
mod formats;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod handle;
mod history;
mod index;
mod location;
mod log;
mod migrations;
mod open;
mod receipts;
#[cfg(test)]
pub mod tests;
mod transfer;
mod world_name;
mod worlds;

pub use backends::connection::Intent;
pub use backends::sqlite::is_new as is_new_file;
pub use error::{Result, StoreError};
pub use formats::line::Header;
pub use formats::receipt::{Receipt, ReceiptKey, StoredResponse};
pub use handle::{READERS, Store};
pub use history::search::{EventFilter, Found, History, Order};
pub use location::Location;
pub use log::commit::Commit;
pub use log::head_summary::HeadSummary;
pub use log::journal::{Journal, LogUpdate, Maintenance};
pub use transfer::backup::{CopyError, Stopped, copy_store, prepare_to_restore};
pub use transfer::check::Checked;
pub use transfer::export::{ExportError, Role};
pub use transfer::import::Import;
pub use transfer::import_reader::{ImportError, ImportReader};
pub use transfer::partial::{Partial, PartialLock, sync_parent};
pub use world_name::WorldName;
pub use worlds::stores::WorldStores;
