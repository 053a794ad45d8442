//! SQLite: one file and one writer, or the same in memory.

mod connect;
mod connection;
mod error;
mod file;
mod full_disk;
mod lock;
mod paths;
mod schema;
mod temp_files;
mod wal;
mod writing;

pub use connect::{connect, connect_to_read};
pub use connection::in_memory;
pub use file::{is_new, open};
pub use lock::{Lock, Reserve};
pub use paths::{beside, owner_only, remove};
pub use wal::Wal;
