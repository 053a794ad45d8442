//! The gate: the middleware that every request passes before and after its route.

mod admission;
mod body;
mod forwarded;
mod pipeline;

pub use pipeline::handle;
