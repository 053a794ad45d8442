//! The sign-ups of the last hour, by world and address.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use uuid::Uuid;

use super::lock;

const HOUR: Duration = Duration::from_secs(3_600);
/// Past this many in an hour, the oldest are forgotten early.
pub const REMEMBERED: usize = 100_000;

type Source = (Uuid, IpAddr);

#[derive(Default)]
pub struct SignUps(Mutex<Log>);

#[derive(Default)]
struct Log {
    all: VecDeque<(Source, Instant)>,
    by_source: HashMap<Source, VecDeque<Instant>>,
}

/// A sign-up counts as soon as it is requested, so that concurrent ones cannot exceed the limit.
pub struct SignUp<'a> {
    log: &'a Mutex<Log>,
    entry: (Source, Instant),
}

impl SignUps {
    pub fn count(
        &self,
        source: Source,
        per_hour: u64,
        now: Instant,
    ) -> Result<SignUp<'_>, Duration> {
        let mut log = lock(&self.0);
        while log
            .all
            .front()
            .is_some_and(|&(_, at)| at + HOUR <= now || log.all.len() >= REMEMBERED)
        {
            log.forget(0);
        }
        let times = log.by_source.entry(source).or_default();
        // The limit may have been lowered, so the one to wait for need not be the oldest.
        let excess = (times.len() as u64).checked_sub(per_hour);
        if let Some(&blocking) = excess.and_then(|excess| times.get(excess as usize)) {
            return Err((blocking + HOUR).duration_since(now));
        }
        times.push_back(now);
        log.all.push_back((source, now));
        Ok(SignUp { log: &self.0, entry: (source, now) })
    }
}

impl SignUp<'_> {
    /// Stops counting a sign-up that failed.
    pub fn undo(self) {
        let mut log = lock(self.log);
        if let Some(index) = log.all.iter().rposition(|&entry| entry == self.entry) {
            log.forget(index);
        }
    }
}

impl Log {
    fn forget(&mut self, index: usize) {
        let Some((source, at)) = self.all.remove(index) else { return };
        let times = self.by_source.entry(source).or_default();
        if let Some(index) = times.iter().position(|&time| time == at) {
            times.remove(index);
        }
        if times.is_empty() {
            self.by_source.remove(&source);
        }
    }
}
