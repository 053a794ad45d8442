//! `/events` and `/events/stream`.

mod catalog;
mod list;
mod nginx;
mod stream;
