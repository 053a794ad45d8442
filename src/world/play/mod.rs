//! How contests are played, whoever began them. Nothing here asks for permission or refuses a
//! caller: `commands` does that first, and the server may start a contest without it.
//!
//! Each file uses only those before it: `waits`, `allowance`, `growth`, `ended`, `fights`, `battles`,
//! `blows`, `turns`, `tournaments`.

pub mod allowance;
pub mod battles;
pub mod blows;
mod ended;
pub mod fights;
pub mod growth;
pub mod tournaments;
pub mod turns;
pub mod waits;
