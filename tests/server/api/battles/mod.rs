//! `/battles`, and what ends by the clock.

mod auto;
mod deadlines;
mod proposals;
mod turns;
