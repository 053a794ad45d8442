//! Tiltyard: a combat world served over HTTP as JSON.
//!
//! Its interface is the HTTP API and the command line, so [`main`] is the one public item.
//! `docs/architecture.md` is the map of the rest. Each module uses only those above it:
//! `rules`, `world`, `simulator`, `view`, `store`, `engine`, `http`, `cli`.

mod cli;
mod engine;
mod fair;
#[cfg(fuzzing)]
pub mod fuzzing;
mod http;
mod rules;
mod simulator;
mod store;
mod view;
mod world;

pub use cli::main;
