//! The par of a daily board, and what its results earn.

use crate::game::modes::daily;
use crate::game::{DailyResult, Records};
use crate::i18n::{Phrase, t};
use crate::rules::Shift;
use jiff::ToSpan;
use jiff::civil::Date;
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

/// Three seconds a pair, as on the Journey's rectangles, and a tenth more where tiles shift.
pub fn par(date: Date) -> Duration {
    let layout = daily::request(date).layout;
    let tenths_a_pair = if layout.board.shift() == Shift::None {
        30
    } else {
        33
    };
    let seconds = (layout.tile_count() as u64 / 2 * tenths_a_pair).div_ceil(10);
    Duration::from_secs(seconds.next_multiple_of(5))
}

impl Medal {
    pub fn of(date: Date, result: &DailyResult) -> Self {
        let (seconds, par) = (result.time.as_secs(), par(date).as_secs());
        match seconds {
            _ if seconds <= par && !result.helped => Self::Gold,
            _ if seconds <= par * 3 / 2 => Self::Silver,
            _ => Self::Bronze,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Gold => t!("medal-gold"),
            Self::Silver => t!("medal-silver"),
            Self::Bronze => t!("medal-bronze"),
        }
    }

    pub fn emoji(self) -> char {
        match self {
            Self::Gold => '🥇',
            Self::Silver => '🥈',
            Self::Bronze => '🥉',
        }
    }
}

/// How many boards of the month of `date` are cleared. One that was caught up on later counts.
pub fn days_cleared(records: &Records, date: Date) -> usize {
    records
        .daily
        .range(date.first_of_month()..=date.last_of_month())
        .count()
}

pub fn is_month_full(records: &Records, date: Date) -> bool {
    days_cleared(records, date) == date.days_in_month() as usize
}

pub fn longest_streak(records: &Records) -> usize {
    let days = records
        .daily
        .iter()
        .filter(|(_, result)| !result.late)
        .map(|(&date, _)| date);
    let streaks = days.scan((Date::MIN, 0), |(last, streak), date| {
        *streak = if last.saturating_add(1.day()) == date {
            *streak + 1
        } else {
            1
        };
        *last = date;
        Some(*streak)
    });
    streaks.max().unwrap_or(0)
}
