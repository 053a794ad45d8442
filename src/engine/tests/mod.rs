//! Tests of the engine over a store that fails, on a clock that the test winds.

mod actions;
mod auditor;
mod background;
mod clock;
mod failover;
mod feed;
mod menagerie;
mod node;
mod rehearsal;
mod simulation;
mod writer;
