//! The live state: a log of changes, a snapshot that replaces its older rows, and the transactions
//! that write both.

pub mod commit;
pub mod head_summary;
pub mod journal;
pub mod lineage;
pub mod load;
pub mod snapshot;
pub mod transaction;
