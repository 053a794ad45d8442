//! Tests of the engine over a store that fails, on a clock that the test winds.

mod auditor;
mod feed;
mod node;
mod orders;
mod simulation;
mod writer;
