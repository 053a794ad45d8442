//! The world's time. It never runs backwards, never stands still, and does not leap on one reading.

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use crate::world::Time;

/// A step of the wall clock up to this long is followed at once, and a lead this short is no news.
const TOLERANCE: Duration = Duration::from_secs(5);
/// How long the wall clock must keep to a longer leap before it is believed.
pub const DOUBT: Duration = Duration::from_secs(60);

/// The machine's two clocks at one moment.
#[derive(Clone, Copy)]
pub struct Reading {
    pub wall: Time,
    /// Since some fixed moment. Nobody can set it.
    pub steady: Duration,
}

pub type Clock = Arc<dyn Fn() -> Reading + Send + Sync>;

pub fn system_clock() -> Clock {
    let start = Instant::now();
    Arc::new(move || {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Reading { wall: Time::from_millis(since_1970.as_millis() as u64), steady: start.elapsed() }
    })
}

/// How the world's time stands to the wall clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drift {
    None,
    /// The wall clock has leapt ahead, and is not believed yet.
    Doubted,
    /// The world is ahead, and goes on at the steady clock's pace.
    Ahead,
}

enum Anchor {
    /// The time of the last commit, and by how many seconds it was ahead of the clock.
    Stored { time: Time, lead: u64 },
    /// The world's time at one reading of the steady clock.
    At { time: Time, steady: Duration },
}

pub struct WorldClock {
    anchor: Anchor,
    doubted_since: Option<Duration>,
}

impl WorldClock {
    pub fn resuming(time: Time, lead: u64) -> Self {
        Self { anchor: Anchor::Stored { time, lead }, doubted_since: None }
    }

    pub fn now(&mut self, Reading { wall, steady }: Reading) -> Time {
        let expected = match self.anchor {
            Anchor::At { time, steady: then } => time.plus(steady.saturating_sub(then)),
            // A world that is ahead stays as far ahead, so that the time it was stopped counts too.
            Anchor::Stored { time, lead } if wall < time => {
                return self.set(time.max(wall.plus_seconds(lead)), steady);
            }
            Anchor::Stored { .. } => return self.set(wall, steady),
        };
        if expected.until(wall) > TOLERANCE {
            let since = *self.doubted_since.get_or_insert(steady);
            if steady.saturating_sub(since) < DOUBT {
                return expected;
            }
        }
        self.doubted_since = None;
        if wall > expected { self.set(wall, steady) } else { expected }
    }

    /// Another node has committed at this time.
    pub fn reach(&mut self, time: Time, reading: Reading) {
        if self.now(reading) < time {
            self.set(time, reading.steady);
        }
    }

    /// By how many whole seconds the world is ahead of the wall clock.
    pub fn lead(&mut self, reading: Reading) -> u64 {
        reading.wall.until(self.now(reading)).as_secs()
    }

    pub fn drift(&mut self, reading: Reading) -> Drift {
        match self.lead(reading) {
            lead if lead > TOLERANCE.as_secs() => Drift::Ahead,
            _ if self.doubted_since.is_some() => Drift::Doubted,
            _ => Drift::None,
        }
    }

    fn set(&mut self, time: Time, steady: Duration) -> Time {
        self.anchor = Anchor::At { time, steady };
        time
    }
}
