//! Tests of the world through its commands, on a simulated clock: one file for each mechanic, and
//! properties that must hold whatever is played.

mod actions;
mod archive;
mod caps;
mod clocks;
mod entry;
mod fights;
mod list_limits;
mod lists;
mod long_work;
mod moderation;
mod properties;
mod recovery;
mod rematch;
mod secrecy;
mod standing_orders;
pub mod steps;
mod team_secrecy;
mod terms;
pub mod tournaments;
mod yard;

pub use yard::Yard;
