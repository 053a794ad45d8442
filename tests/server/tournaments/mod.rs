//! Knockouts, round robins and ladders, for fighters, creatures and teams.

mod creatures;
mod entries;
mod filling;
mod hosting;
mod keeping;
mod knockout;
mod ladder;
mod leaving;
mod lists;
mod live;
mod prizes;
mod round_robin;
mod sealed;
mod series;
mod sheet;
mod team_ladder;
pub mod tools;
