//! An Expedition's run in format 4 of a game, and its results in format 5 of the records.

use super::{Millis, duration, millis};
use crate::game::expedition::{Charm, Rank, Run};
use crate::game::{ExpeditionRecords, WeekResult};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A run as it stood when its present board began.
#[derive(Serialize, Deserialize)]
pub struct RunV4 {
    seed: u64,
    rank: u8,
    week: Option<Date>,
    /// The lane that was taken at each stage after the first.
    lanes: Vec<u8>,
    charms: Vec<String>,
    lives: u8,
    hints: u8,
    time_carried: Millis,
    time_played: Millis,
}

impl RunV4 {
    pub fn of(run: &Run) -> Self {
        Self {
            seed: run.seed,
            rank: run.rank.number(),
            week: run.week,
            lanes: run.way.iter().map(|place| place.lane).collect(),
            charms: names_of(&run.charms),
            lives: run.lives,
            hints: run.hints,
            time_carried: millis(run.time_carried),
            time_played: millis(run.time_played),
        }
    }

    /// Returns `None` for an unknown charm, or a way that the map does not have.
    pub fn read(self) -> Option<Run> {
        let mut run = Run {
            seed: self.seed,
            rank: Rank::nearest(self.rank),
            week: self.week,
            way: Vec::new(),
            charms: charms_named(&self.charms)?,
            lives: self.lives,
            hints: self.hints,
            time_carried: duration(self.time_carried),
            time_played: duration(self.time_played),
        };
        for lane in self.lanes {
            let place = run.place().onward().find(|place| place.lane == lane)?;
            run.way.push(place);
        }
        Some(run)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct ExpeditionsV5 {
    /// The quickest win, by rank.
    best_times: BTreeMap<u8, Millis>,
    winning_charms: Vec<String>,
    weeks: BTreeMap<Date, WeekV5>,
}

#[derive(Serialize, Deserialize)]
struct WeekV5 {
    boards: u8,
    time: Millis,
    charms: Vec<String>,
    tries: u16,
}

impl ExpeditionsV5 {
    pub fn of(records: &ExpeditionRecords) -> Self {
        let mut saved = Self {
            winning_charms: names_of(&records.winning_charms),
            ..Self::default()
        };
        for (&rank, &time) in &records.best_times {
            saved.best_times.insert(rank, millis(time));
        }
        for (&monday, result) in &records.weeks {
            let week = WeekV5 {
                boards: result.boards_cleared,
                time: millis(result.time),
                charms: names_of(&result.charms),
                tries: result.tries,
            };
            saved.weeks.insert(monday, week);
        }
        saved
    }

    pub fn read(self) -> Option<ExpeditionRecords> {
        let mut records = ExpeditionRecords::default();
        records
            .winning_charms
            .extend(charms_named(&self.winning_charms)?);
        for (rank, time) in self.best_times {
            records.best_times.insert(rank, duration(time));
        }
        for (monday, week) in self.weeks {
            let result = WeekResult {
                boards_cleared: week.boards,
                time: duration(week.time),
                charms: charms_named(&week.charms)?,
                tries: week.tries,
            };
            records.weeks.insert(monday, result);
        }
        Some(records)
    }
}

fn names_of<'a>(charms: impl IntoIterator<Item = &'a Charm>) -> Vec<String> {
    charms.into_iter().map(Charm::to_string).collect()
}

fn charms_named(names: &[String]) -> Option<Vec<Charm>> {
    names.iter().map(|name| name.parse().ok()).collect()
}
