//! What is known about a request apart from its form: its caller, its world and its path prefix.

pub mod context;
pub mod credentials;
pub mod idempotency;
pub mod prefix;
pub mod target;
