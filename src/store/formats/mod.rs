//! What the stored bytes mean, in every format that this release reads. Nothing here does I/O.

pub mod format_1;
pub mod head;
pub mod line;
pub mod packed;
pub mod read;
pub mod receipt;
pub mod records;
pub mod row;
pub mod version;
