//! What is remembered of Expeditions: the ranks that are won, and each week's best run.

use crate::game::expedition::{BOARDS, Charm, HIGHEST_RANK};
use jiff::civil::Date;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// How a run ended.
#[derive(Debug, Clone, PartialEq)]
pub struct RunResult {
    pub rank: u8,
    /// The Monday of its week, if it was the weekly run.
    pub week: Option<Date>,
    pub boards_cleared: u8,
    /// The time of those boards together. A lost one does not count, so giving up gains nothing.
    pub time: Duration,
    pub charms: Vec<Charm>,
}

/// The best of the tries at one weekly run.
#[derive(Debug, Clone, PartialEq)]
pub struct WeekResult {
    pub boards_cleared: u8,
    pub time: Duration,
    pub charms: Vec<Charm>,
    pub tries: u16,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ExpeditionRecords {
    /// The quickest win at each rank, without the weekly runs.
    pub best_times: BTreeMap<u8, Duration>,
    /// Every charm that a run has been won with.
    pub winning_charms: BTreeSet<Charm>,
    /// The weekly runs, by their Monday.
    pub weeks: BTreeMap<Date, WeekResult>,
}

impl ExpeditionRecords {
    /// The highest rank that has been won, or 0.
    pub fn highest_rank_won(&self) -> u8 {
        self.best_times.keys().last().copied().unwrap_or(0)
    }

    /// The highest rank that may be played.
    pub fn open_rank(&self) -> u8 {
        self.highest_rank_won().saturating_add(1).min(HIGHEST_RANK)
    }

    /// Enters a run. One that has been entered before counts as no further try.
    pub(super) fn enter(&mut self, run: &RunResult, is_new: bool) {
        let is_won = run.boards_cleared == BOARDS;
        if is_won {
            self.winning_charms.extend(&run.charms);
        }
        if let Some(monday) = run.week {
            self.enter_week(monday, run, is_new);
        } else if is_won {
            let best = self.best_times.entry(run.rank).or_insert(run.time);
            *best = run.time.min(*best);
        }
    }

    fn enter_week(&mut self, monday: Date, run: &RunResult, is_new: bool) {
        let result = WeekResult {
            boards_cleared: run.boards_cleared,
            time: run.time,
            charms: run.charms.clone(),
            tries: 0,
        };
        let best = self.weeks.entry(monday).or_insert(result.clone());
        let tries = best.tries.saturating_add(is_new.into());
        let is_quicker = run.boards_cleared == best.boards_cleared && run.time < best.time;
        if run.boards_cleared > best.boards_cleared || is_quicker {
            *best = result;
        }
        best.tries = tries;
    }
}
