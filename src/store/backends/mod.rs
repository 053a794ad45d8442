//! The databases. Each only stores numbered rows of bytes, behind [`connection::Connection`].

pub mod claim;
pub mod connection;
pub mod postgres;
pub mod sqlite;
