//! Building a game of one's own on the server.

mod app;
mod messages;
mod metadata;
mod metadata_storage;
mod owners;
