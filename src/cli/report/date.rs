//! The year and the month of a date, as people and their programs write one.

use std::ops::RangeInclusive;
use std::time::{Duration, UNIX_EPOCH};

use crate::lexicon::month_named;

const YEARS: RangeInclusive<u32> = 1800..=2199;
/// A year of two digits is of the last century from here on.
const FIRST_SHORT_YEAR: u32 = 70;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Date {
    pub year: u32,
    pub month: Option<u32>,
}

/// Which comes first in 05/01/2026.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    DayFirst,
    MonthFirst,
    Unknown,
}

impl Date {
    /// The day is taken as it is written, whatever its time zone.
    pub fn read(text: &str, order: Order) -> Option<Self> {
        let text = text.to_lowercase();
        let numbers = numbers(&text);
        // The last, since "mar" before a month is a Tuesday.
        let named = text.rsplit(|c: char| !c.is_alphabetic()).find_map(month_named);
        let (year, month) = match (named, &numbers[..]) {
            (Some(month), [_, second, ..]) => {
                (numbers.iter().copied().find(|n| n.len() == 4).unwrap_or(second), Some(month))
            }
            (Some(month), [year]) if year.len() == 4 => (*year, Some(month)),
            (Some(_), _) | (None, []) => return None,
            (None, [all, ..]) if matches!(all.len(), 9 | 10 | 13) => {
                return Self::of_unix_time(all);
            }
            (None, [all, ..]) if matches!(all.len(), 8 | 12 | 14) => {
                (&all[..4], Some(all[4..6].parse().ok()?))
            }
            (None, [year]) if year.len() == 4 => (*year, None),
            (None, [year, month, ..]) if year.len() == 4 => (*year, Some(month.parse().ok()?)),
            (None, [month, year]) if year.len() == 4 => (*year, Some(month.parse().ok()?)),
            (None, [first, second, year, ..]) => {
                (*year, order.month(first.parse().ok()?, second.parse().ok()?))
            }
            (None, _) => return None,
        };
        let year = match (year.len(), year.parse().ok()?) {
            (2, short @ FIRST_SHORT_YEAR..) => 1900 + short,
            (2, short) => 2000 + short,
            (_, year) => year,
        };
        let is_real = YEARS.contains(&year) && month.is_none_or(|month| (1..=12).contains(&month));
        is_real.then_some(Self { year, month })
    }

    /// In seconds, or in thousandths.
    fn of_unix_time(digits: &str) -> Option<Self> {
        let seconds = digits.get(..10).unwrap_or(digits).parse().ok()?;
        Self::read(
            &httpdate::fmt_http_date(UNIX_EPOCH + Duration::from_secs(seconds)),
            Order::Unknown,
        )
    }
}

impl Order {
    fn month(self, first: u32, second: u32) -> Option<u32> {
        match self {
            _ if first > 12 || first == second => Some(second),
            _ if second > 12 => Some(first),
            Self::DayFirst => Some(second),
            Self::MonthFirst => Some(first),
            Self::Unknown => None,
        }
    }
}

/// The runs of digits, less those of a time.
fn numbers(text: &str) -> Vec<&str> {
    let runs =
        text.split(|c: char| !c.is_ascii_digit() && c != ':').map(|run| run.trim_matches(':'));
    runs.filter(|run| !run.is_empty() && !run.contains(':')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, order: Order) -> Option<(u32, Option<u32>)> {
        Date::read(text, order).map(|date| (date.year, date.month))
    }

    #[test]
    fn one_month_is_written_in_many_ways() {
        let ways = "2026-01-05|2026-01-31T23:30:00-05:00|2026-1-5 10:00|2026/01/05|2026-01|01/2026|20260105|\
            20260105T103000Z|05/01/2026|5.1.2026 ore 10.30|5-1-26|1/31/2026 9:05 PM|10:30 05/01/2026|\
            5 gennaio 2026|1° GENNAIO 2026|mar 6 gen 2026|gennaio 2026|January 5th, 2026|Jan. 5, 2026|\
            05-Jan-26|Mon, 05 Jan 2026 10:00:00 +0100|Mon Jan 5 10:00:00 UTC 2026|1767607200|1767607200000";
        for text in ways.split('|') {
            assert_eq!(read(text, Order::DayFirst), Some((2026, Some(1))), "{text}");
        }
    }

    #[test]
    fn a_month_is_never_guessed() {
        assert_eq!(read("05/01/2026", Order::MonthFirst), Some((2026, Some(5))));
        assert_eq!(read("05/01/2026", Order::Unknown), Some((2026, None)));
        assert_eq!(read("2026", Order::DayFirst), Some((2026, None)));
        for text in
            ["", "ieri", "5 gennaio", "2026-13-01", "0000-00-00 00:00:00", "42", "31/31/2026"]
        {
            assert_eq!(read(text, Order::DayFirst), None, "{text}");
        }
    }
}
