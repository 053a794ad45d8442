//! A server to test, and a client for each role.

mod checks;
mod client;
mod folder;
mod game;
mod server;
mod shell;
mod stream;

pub(crate) use checks::assert_has;
pub use checks::{at_once, column, holds, instant, keys, without_metadata};
pub use client::{Answer, Client};
pub use folder::Folder;
pub use game::{NOBODY, Thing};
pub use server::{ADMIN_TOKEN, Server, tiltyard};
pub use shell::{Run, refused_to_serve, run};
