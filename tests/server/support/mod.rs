//! A server to test, and a client for each role.

mod client;
mod server;

pub use client::{Answer, Client};
pub use server::{ADMIN_TOKEN, Server, tiltyard};
