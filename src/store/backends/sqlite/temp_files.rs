//! Keeping SQLite out of the system's temporary folder, which in a container may be small or missing.

use std::path::Path;

use rusqlite::Connection;

use crate::store::error::Result;

/// For statement journals and the tables of subqueries, which are no larger than one batch.
pub fn keep_in_memory(db: &Connection) -> Result<()> {
    Ok(db.pragma_update(None, "temp_store", "MEMORY")?)
}

/// VACUUM makes a temporary copy of the whole store, so that goes in the store's own folder.
/// SQLite unlinks the copy as soon as it has opened it, so a crash leaves no data behind.
pub fn vacuum(db: &Connection) -> Result<()> {
    if let Some(folder) = db.path().and_then(|path| Path::new(path).parent()?.to_str()) {
        // This is one setting for the whole process, whose stores are all kept together.
        db.pragma_update(None, "temp_store_directory", folder)?;
        db.pragma_update(None, "temp_store", "FILE")?;
    }
    let vacuumed = db.execute_batch("VACUUM");
    keep_in_memory(db)?;
    Ok(vacuumed?)
}
