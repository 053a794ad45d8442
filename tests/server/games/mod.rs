//! Building a game of one's own on the server.

mod app;
mod metadata;
mod metadata_storage;
mod owners;
