//! Past events: storing, searching, pruning and erasing them. Receipts use the same kind of row, and
//! are pruned and erased here too.

mod contests;
mod erased;
pub mod erasure;
pub mod events;
mod matches;
pub mod prune;
pub mod rows;
pub mod search;
