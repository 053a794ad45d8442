//! A connection's header and idle timeouts.
//!
//! hyper's header timeout also runs while a connection is idle. It cannot be both short for a
//! partial request and long for a load balancer's idle connection, so both are timed here.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// The time allowed for a request's headers from their first byte, and again for its body.
pub const REQUEST: Duration = Duration::from_secs(10);
/// The time allowed with no traffic: the connection is idle, or its reader has stalled.
const IDLE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Idle,
    ReadingHead,
    /// A handler is running. A stream stays in this phase.
    Serving,
}

#[derive(PartialEq)]
pub enum Expired {
    Head,
    Silence,
}

/// A connection's phase, and when that began or the last byte was written.
pub struct Timeouts(Mutex<(Phase, Instant)>);

impl Timeouts {
    pub fn new() -> Self {
        Self(Mutex::new((Phase::Idle, Instant::now())))
    }

    fn state(&self) -> MutexGuard<'_, (Phase, Instant)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn serving(&self) {
        *self.state() = (Phase::Serving, Instant::now());
    }

    pub fn idle(&self) {
        self.state().0 = Phase::Idle;
    }

    pub fn is_serving(&self) -> bool {
        self.state().0 == Phase::Serving
    }

    /// Starts the header timeout, unless a request is already in progress.
    pub fn head_begun(&self) {
        let mut state = self.state();
        if state.0 == Phase::Idle {
            *state = (Phase::ReadingHead, Instant::now());
        }
    }

    pub fn wrote(&self) {
        self.state().1 = Instant::now();
    }

    /// Resolves when a timeout expires. None is shorter than `REQUEST`, so checking that often
    /// misses none, and requests need no timers of their own.
    pub async fn expired(&self) -> Expired {
        loop {
            let (reason, at) = match *self.state() {
                (Phase::ReadingHead, since) => (Expired::Head, since + REQUEST),
                (_, since) => (Expired::Silence, since + IDLE),
            };
            if at <= Instant::now() {
                return reason;
            }
            sleep_until(at.min(Instant::now() + REQUEST)).await;
        }
    }
}
