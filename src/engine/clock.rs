//! The process's clock, which ignores a brief leap, and each world's time, which never runs
//! backwards and never stands still.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use super::lock;
use crate::world::Time;

/// A step of the wall clock up to this long is followed at once, and a lead this short is no news.
pub const TOLERANCE: Duration = Duration::from_secs(5);
/// How long the wall clock must keep to a longer leap before it is believed.
pub const DOUBT: Duration = Duration::from_secs(60);

/// The machine's two clocks at one moment.
#[derive(Clone, Copy)]
pub struct Reading {
    pub wall: Time,
    /// Since some fixed moment. Nobody can set it.
    pub steady: Duration,
}

impl Reading {
    /// What the wall clock will say at a later moment, if nobody sets it.
    fn wall_at(self, steady: Duration) -> Time {
        self.wall.plus(steady.saturating_sub(self.steady))
    }
}

pub type Clock = Arc<dyn Fn() -> Reading + Send + Sync>;

pub fn system_clock() -> Clock {
    let start = Instant::now();
    Arc::new(move || {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Reading { wall: Time::from_millis(since_1970.as_millis() as u64), steady: start.elapsed() }
    })
}

/// `machine`, without any leap ahead that has not yet lasted for [`DOUBT`]. All the worlds of a
/// process share one of these, so a world that wakes during a leap is not misled either.
pub fn doubting(machine: Clock) -> Clock {
    let doubt = Mutex::new(Doubt { believed: machine(), leap: None });
    Arc::new(move || {
        let mut doubt = lock(&doubt);
        doubt.judge(machine())
    })
}

struct Doubt {
    believed: Reading,
    /// The first reading of the leap that is in doubt.
    leap: Option<Reading>,
}

impl Doubt {
    fn judge(&mut self, reading @ Reading { wall, steady }: Reading) -> Reading {
        let expected = self.believed.wall_at(steady);
        if expected.until(wall) > TOLERANCE {
            // A leap to some other time has to last a whole minute of its own.
            self.leap.take_if(|leap| {
                leap.wall_at(steady).millis().abs_diff(wall.millis()) > TOLERANCE.as_millis() as u64
            });
            let leap = self.leap.get_or_insert_with(|| {
                let seconds = DOUBT.as_secs();
                tracing::warn!(parent: None, "the clock has leapt ahead to {wall}; it is believed if it lasts {seconds} s");
                reading
            });
            if steady.saturating_sub(leap.steady) < DOUBT {
                return Reading { wall: expected, steady };
            }
        }
        *self = Self { believed: reading, leap: None };
        reading
    }
}

#[derive(Clone)]
enum Anchor {
    /// The time of the last commit, and by how many seconds it was ahead of the clock.
    Stored { time: Time, lead: u64 },
    /// The world's time at one reading of the steady clock.
    At { time: Time, steady: Duration },
}

#[derive(Clone)]
pub struct WorldClock {
    anchor: Anchor,
}

impl WorldClock {
    pub fn resuming(time: Time, lead: u64) -> Self {
        Self { anchor: Anchor::Stored { time, lead } }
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

    fn set(&mut self, time: Time, steady: Duration) -> Time {
        self.anchor = Anchor::At { time, steady };
        time
    }
}
