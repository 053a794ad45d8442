//! Running the server: its store, its guards, its signals and its subcommands.

mod backups;
mod connections;
mod crashes;
mod deadlines;
#[cfg(target_os = "linux")]
mod disk;
mod environment;
mod exhaustion;
mod exports;
mod fairness;
mod flags;
mod guards;
mod history;
mod logs;
mod metrics;
mod postgres;
mod privacy;
mod restores;
mod stopping;
mod stores;
pub mod tools;
