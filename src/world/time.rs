//! Moments in the world's time.

use std::fmt;
use std::time::Duration;

/// Milliseconds since 1970, shown as RFC 3339 in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(u64);

impl Time {
    pub const SECONDS_IN_A_DAY: u64 = 86_400;
    /// The start of the year 9999, so that every time has a four-digit year.
    pub const LAST: Self = Self(253_370_764_800_000);

    pub const fn from_millis(millis: u64) -> Self {
        Self(if millis < Self::LAST.0 { millis } else { Self::LAST.0 })
    }

    /// RFC 3339, with any offset.
    pub fn parse(text: &str) -> Option<Self> {
        let millis = text.parse::<jiff::Timestamp>().ok()?.as_millisecond();
        Some(Self::from_millis(millis.max(0) as u64))
    }

    pub fn millis(self) -> u64 {
        self.0
    }

    pub fn plus_seconds(self, seconds: u64) -> Self {
        Self::from_millis(self.0.saturating_add(seconds.saturating_mul(1000)))
    }

    /// Which UTC day it is in, counted from 1970.
    pub fn day(self) -> u32 {
        (self.0 / 1_000 / Self::SECONDS_IN_A_DAY) as u32
    }

    pub fn next_midnight(self) -> Self {
        Self(0).plus_seconds((u64::from(self.day()) + 1) * Self::SECONDS_IN_A_DAY)
    }

    pub fn plus(self, span: Duration) -> Self {
        Self::from_millis(self.0.saturating_add(span.as_millis() as u64))
    }

    pub fn minus(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(span.as_millis() as u64))
    }

    /// The end of a ruleset's wait, in which 0 means none.
    pub fn deadline(self, seconds: u64) -> Option<Self> {
        (seconds != 0).then(|| self.plus_seconds(seconds))
    }

    pub fn until(self, later: Self) -> Duration {
        Duration::from_millis(later.0.saturating_sub(self.0))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let timestamp = jiff::Timestamp::from_millisecond(self.0 as i64).map_err(|_| fmt::Error)?;
        write!(f, "{timestamp:.3}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_time_can_be_shown() {
        assert_eq!(Time::from_millis(1_500).to_string(), "1970-01-01T00:00:01.500Z");
        assert_eq!(Time(0).plus_seconds(u64::MAX).to_string(), "9999-01-01T00:00:00.000Z");
    }
}
