//! The par of a daily board, and what its results earn.

use crate::game::modes::daily;
use crate::game::{DailyResult, Records};
use crate::i18n::{Phrase, t};
use crate::rules::Shift;
use jiff::ToSpan;
use jiff::civil::Date;
use std::time::Duration;

/// Par is three seconds a pair, as on the Journey's rectangles.
const PAR_TENTHS_A_PAIR: u64 = 30;
/// Par is a tenth longer where tiles shift.
const SHIFTING_PAR_TENTHS_A_PAIR: u64 = 33;
/// Par is rounded up to a multiple of this many seconds.
const PAR_STEP_SECONDS: u64 = 5;

/// What the first clear of a daily board earns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medal {
    /// The board was cleared within par, at the first try and without help.
    Gold,
    /// The board was cleared within one and a half times par.
    Silver,
    /// The board was cleared.
    Bronze,
}

/// The longest time that earns a gold medal on the board of `date`.
pub fn par(date: Date) -> Duration {
    let layout = daily::request(date).layout;
    let tenths_a_pair = if layout.board.shift() == Shift::None {
        PAR_TENTHS_A_PAIR
    } else {
        SHIFTING_PAR_TENTHS_A_PAIR
    };
    let pairs = layout.tile_count() as u64 / 2;
    let seconds = (pairs * tenths_a_pair).div_ceil(10);
    Duration::from_secs(seconds.next_multiple_of(PAR_STEP_SECONDS))
}

impl Medal {
    /// The medal that `result` earns on the board of `date`.
    pub fn of(date: Date, result: &DailyResult) -> Self {
        let seconds = result.time.as_secs();
        let par_seconds = par(date).as_secs();
        if seconds <= par_seconds && !result.helped {
            Self::Gold
        } else if seconds <= par_seconds * 3 / 2 {
            Self::Silver
        } else {
            Self::Bronze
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
    let month = date.first_of_month()..=date.last_of_month();
    records.daily.range(month).count()
}

/// Whether every board of the month of `date` is cleared.
pub fn is_month_full(records: &Records, date: Date) -> bool {
    days_cleared(records, date) == date.days_in_month() as usize
}

/// The most days in a row whose boards were each won on the day.
pub fn longest_streak(records: &Records) -> usize {
    let mut longest = 0;
    let mut streak = 0;
    let mut previous_win = Date::MIN;
    for (&date, result) in &records.daily {
        if result.late {
            continue;
        }
        if previous_win.saturating_add(1.day()) == date {
            streak += 1;
        } else {
            streak = 1;
        }
        previous_win = date;
        longest = longest.max(streak);
    }
    longest
}
