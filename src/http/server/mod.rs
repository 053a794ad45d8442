//! The transport: connections, timeouts, and the middleware around every route.

mod accept;
pub mod app_folder;
pub mod compression;
mod connection;
pub mod cors;
mod gate;
mod http1;
mod socket;
pub mod static_body;
mod timeouts;

pub use accept::serve;
