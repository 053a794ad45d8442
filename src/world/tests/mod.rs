//! Tests of the world through its commands, on a simulated clock: one file for each mechanic, and
//! properties that must hold whatever is played.

mod clocks;
mod entry;
mod fights;
mod list_limits;
mod lists;
mod properties;
mod rematch;
mod secrecy;
pub mod steps;
mod terms;
mod yard;

pub use yard::Yard;
