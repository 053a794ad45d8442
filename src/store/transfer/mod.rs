//! Work on a whole store: backup, restore, export, import and check.

pub mod backup;
pub mod check;
pub mod export;
pub mod import;
pub mod import_reader;
pub mod partial;
