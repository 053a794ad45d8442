//! When the tournaments of a series begin.

use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;
use jiff::{Span, Timestamp};

use super::Time;
use crate::rules::words;

words! {
    /// How often a series begins again.
    Repeat { Daily = "daily", Weekly = "weekly", Monthly = "monthly" }
}

/// A time, with the offset from UTC in which it was written.
#[derive(Clone, Copy)]
pub struct LocalTime {
    pub time: Time,
    /// In seconds.
    pub utc_offset: i32,
}

impl LocalTime {
    pub fn parse(text: &str) -> Option<Self> {
        let utc_offset = Pieces::parse(text).ok()?.to_numeric_offset()?.seconds();
        Some(Self { time: Time::parse(text)?, utc_offset })
    }
}

/// A midnight that began a day, a week and a month: Monday, 1 January 2001.
pub const TURNOVER: Time = Time::from_millis(978_307_200_000);

impl Repeat {
    /// The last start that is not after `time`, and the one after that. Each is counted from the
    /// first, so a series that began on the 31st comes back to it after a shorter month. Dates
    /// are those at `utc_offset`, which is in seconds.
    pub fn around(self, first: Time, utc_offset: i32, time: Time) -> [Time; 2] {
        let most_days = match self {
            Self::Daily => 1,
            Self::Weekly => 7,
            Self::Monthly => 31,
        };
        let mut count = (first.until(time).as_secs() / Time::SECONDS_IN_A_DAY / most_days) as i64;
        let start = |count| self.start(first, utc_offset, count);
        while start(count + 1) <= time && start(count + 1) < Time::LAST {
            count += 1;
        }
        [count, count + 1].map(start)
    }

    fn start(self, first: Time, utc_offset: i32, count: i64) -> Time {
        let later = || {
            let span = match self {
                Self::Daily => Span::new().try_days(count),
                Self::Weekly => Span::new().try_weeks(count),
                Self::Monthly => Span::new().try_months(count),
            };
            let offset = Offset::from_seconds(utc_offset)?;
            let first = offset.to_datetime(Timestamp::from_millisecond(first.millis() as i64)?);
            offset.to_timestamp(first.checked_add(span?)?)
        };
        later().map_or(Time::LAST, |it| Time::from_millis(it.as_millisecond() as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(day: &str) -> Time {
        Time::parse(&format!("{day}T00:00:00Z")).unwrap()
    }

    #[test]
    fn a_series_that_begins_on_the_31st_keeps_to_the_last_day_and_comes_back() {
        for (day, last, next) in [
            ("2027-01-31", "2027-01-31", "2027-02-28"),
            ("2027-03-01", "2027-02-28", "2027-03-31"),
            ("2027-04-30", "2027-04-30", "2027-05-31"),
            ("2048-02-28", "2048-01-31", "2048-02-29"),
        ] {
            assert_eq!(Repeat::Monthly.around(at("2027-01-31"), 0, at(day)), [at(last), at(next)]);
        }
    }

    #[test]
    fn a_monthly_series_keeps_its_date_in_the_offset_that_was_given() {
        for (offset, day) in [("T00:00:00+09:00", "01"), ("T23:30:00-05:00", "28")] {
            let on = |month| LocalTime::parse(&format!("2027-{month:02}-{day}{offset}")).unwrap();
            let LocalTime { time: first, utc_offset } = on(2);
            for month in 2..12 {
                let starts = Repeat::Monthly.around(first, utc_offset, on(month).time);
                assert_eq!(starts, [on(month).time, on(month + 1).time]);
            }
        }
    }

    #[test]
    fn the_house_turns_over_at_midnight_on_monday_and_on_the_first() {
        let next = |repeat: Repeat| repeat.around(TURNOVER, 0, at("2026-12-25").plus_seconds(9))[1];
        let expected = ["2026-12-26", "2026-12-28", "2027-01-01"].map(at);
        assert_eq!([Repeat::Daily, Repeat::Weekly, Repeat::Monthly].map(next), expected);
    }
}
