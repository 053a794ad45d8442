//! Limits on the process's resources, shared fairly among clients. They apply across all worlds.
//!
//! - A `LeasePool` limits what is held, such as connections. When it is full, the client that holds
//!   the most is evicted first.
//! - A `FairSemaphore` limits concurrent work, and serves waiting clients round-robin.
//! - The `RateLimit` limits requests a second.
//!
//! Pools and semaphores have no fixed quota for a client, so one that is alone may use nearly all.

mod client;
mod lease;
mod limits;
mod queue;
mod rate_limit;
mod report;
mod semaphore;
mod sign_ups;
#[cfg(test)]
mod tests;
mod wake_queue;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use client::Client;
pub use lease::Lease;
pub use limits::{Limits, Share};
pub use queue::FairQueue;
pub use sign_ups::SignUp;

/// Ignores poisoning: no code here can panic partway through an update.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
