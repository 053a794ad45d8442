//! The index of events, and that of receipts. Each is a tree that is only ever appended to.
//!
//! A node of the lowest level covers one block of 64 records, and each level above covers 64 nodes
//! of the one below. A node is a sorted list of `(term, child)`: which of its children hold a record
//! with that term. So a search goes down only where there is something to find. Larger nodes are
//! split by term into buckets, 64 times as many at each level, which keeps every row about the same
//! small size.

mod building;
pub mod node;
mod query;
pub mod recent;
pub mod terms;
pub mod tree;
