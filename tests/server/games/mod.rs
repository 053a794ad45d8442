//! Building a game of one's own on the server.

mod app;
mod book;
mod catalog;
mod catalog_changes;
mod files;
mod limits;
mod messages;
mod metadata;
mod metadata_storage;
mod owners;
mod pirates;
