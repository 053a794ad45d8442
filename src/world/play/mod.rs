//! How contests are played, whoever began them. Nothing here asks for permission or refuses a
//! caller: `commands` does that first, and the server may start a contest without it.
//!
//! Each file uses only those before it: `waits`, `allowance`, `breeding`, `growth`, `ended`,
//! `fights`, `ratings`, `battles`, `blows`, `wilds`, `team_battles`, `turns`, `tournaments`.

pub mod allowance;
pub mod battles;
pub mod blows;
pub mod breeding;
mod ended;
pub mod fights;
pub mod growth;
mod ratings;
pub mod team_battles;
pub mod tournaments;
pub mod turns;
pub mod waits;
mod wilds;
