//! The HTTP contract, in files that mirror the routes.

mod access;
mod battles;
mod conventions;
mod creatures;
mod deletion;
mod events;
mod fighters;
mod leaderboards;
mod people;
mod players;
mod races;
mod rulesets;
pub mod secrecy;
mod seed;
mod service;
