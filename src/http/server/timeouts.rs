//! How long a connection may keep the server waiting.
//!
//! hyper's own header timeout also runs while a connection is idle, so it cannot be short for a
//! request that has begun and long for a load balancer's spare connection. So the socket reports here.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// For a begun request's headers, and again for its body.
pub const REQUEST: Duration = Duration::from_secs(10);
/// For a connection on which nothing moves: one that is idle, or whose reader has stalled.
const IDLE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Idle,
    ReadingHead,
    /// Until the response is made. A stream stays in this phase.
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

    /// Starts the time for a request's head, unless a request is under way.
    pub fn head_begun(&self) {
        let mut state = self.state();
        if state.0 == Phase::Idle {
            *state = (Phase::ReadingHead, Instant::now());
        }
    }

    pub fn wrote(&self) {
        self.state().1 = Instant::now();
    }

    /// No deadline is ever set nearer than `REQUEST`, so looking that often misses none, and a
    /// request costs no timer.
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
