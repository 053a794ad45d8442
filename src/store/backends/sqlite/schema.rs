//! The tables of a SQLite store.

use crate::store::backends::connection::Table;
use crate::store::error::Result;
use crate::store::formats::version::FORMAT;

/// "Tilt", in the file's header.
pub const APPLICATION_ID: u32 = 0x5469_6C74;

pub fn missing_tables() -> String {
    let create = |table: Table| {
        format!(
            "CREATE TABLE IF NOT EXISTS {} (key INTEGER PRIMARY KEY, data BLOB NOT NULL);",
            table.name()
        )
    };
    Table::ALL.map(create).concat()
}

pub fn create_tables(db: &rusqlite::Connection) -> Result<()> {
    Ok(db.execute_batch(&format!(
        "BEGIN IMMEDIATE;
         PRAGMA application_id = {APPLICATION_ID};
         PRAGMA user_version = {FORMAT};
         CREATE TABLE head (data BLOB NOT NULL);
         INSERT INTO head (data) VALUES (x'');
         {}
         ALTER TABLE receipts ADD COLUMN lookup BLOB;
         CREATE INDEX receipts_by_lookup ON receipts (lookup) WHERE lookup IS NOT NULL;
         COMMIT;",
        missing_tables()
    ))?)
}
