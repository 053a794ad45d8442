//! Tests of the real binary, over real sockets. They build as one program, to be linked once.
#![allow(clippy::unwrap_used)]

mod api;
mod arena;
#[cfg(target_os = "linux")]
mod crash_points;
mod cycles;
mod fixture;
mod games;
mod hosting;
mod layers;
mod operations;
mod support;
mod teams;
mod tournaments;
mod worlds;
