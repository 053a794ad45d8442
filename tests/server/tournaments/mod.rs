//! Knockouts, round robins and ladders, for fighters and for creatures.

mod creatures;
mod entries;
mod filling;
mod hosting;
mod keeping;
mod knockout;
mod ladder;
mod leaving;
mod lists;
mod prizes;
mod round_robin;
mod sealed;
mod series;
mod sheet;
pub mod tools;
