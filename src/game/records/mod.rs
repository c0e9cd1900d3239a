//! Everything remembered of finished games: best times, stars, days, scores and statistics.
//!
//! This file has the [`Records`] and what can be asked of them. `counting.rs` changes them, and
//! each other file has their part about one way to play.

pub mod challenges;
mod counters;
mod counting;
pub mod expeditions;
mod journey;
mod merging;
mod packs;
pub mod puzzles;
mod rating_history;
pub mod versus;

pub use counters::Counts;
pub use rating_history::RatingOn;

use super::{BoardSetup, Category, Deeds, Game, levels};
use crate::pack::LevelKey;
use crate::rules::Size;
use challenges::Challenge;
use expeditions::ExpeditionRecords;
use jiff::civil::Date;
use puzzles::PuzzleRecords;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;
use versus::VersusRecords;

/// What a table of best times is for.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ranking {
    /// The level of the Journey with this number.
    Level(u8),
    /// The board that this level had before it was revised.
    EarlierLevel(u8),
    /// A sort of board in Free play.
    Free(BoardSetup),
    /// The player's own puzzle with this id.
    Puzzle(String),
    InPack(LevelKey),
}

impl Ranking {
    /// The id of its board's shape, unless that is a rectangle.
    pub fn shape(&self) -> Option<String> {
        match self {
            Self::Level(number) => {
                let level = levels::level(*number)?;
                level.shape().map(String::from)
            }
            Self::EarlierLevel(_) | Self::InPack(_) => None,
            Self::Free(setup) => setup.shape.clone(),
            Self::Puzzle(id) => Some(id.clone()),
        }
    }
}

/// A row in a table of best times.
#[derive(Debug, Clone, PartialEq)]
pub struct Time {
    /// The id of the game, and of its replay.
    pub id: u64,
    pub time: Duration,
    pub date: Date,
    pub helped: bool,
}

/// A row in a table of Arcade's high scores.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    /// The id of the run's game.
    pub id: u64,
    pub points: u32,
    /// The level on which the run ended.
    pub level: u8,
    pub won: bool,
    pub date: Date,
}

/// The first clear of a daily board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DailyResult {
    pub time: Duration,
    /// Whether it was cleared with help, or not at the first try.
    pub helped: bool,
    /// Whether it was cleared after its day, and so adds to no streak.
    pub late: bool,
}

/// The count of a category's games.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// The wins since the last loss.
    pub streak: u32,
    pub best_streak: u32,
}

/// All that a player has achieved. It changes only through [`Records::apply`].
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Records {
    /// Whether the lesson was finished or skipped.
    pub taught: bool,
    /// The tables of best times, in the order of their rankings.
    pub tables: Vec<(Ranking, Vec<Time>)>,
    /// The most stars won on each cleared level, by its number.
    pub stars: BTreeMap<u8, u8>,
    /// The levels whose seal is earned.
    pub seals: BTreeSet<u8>,
    /// The most stars won on each cleared level of a pack.
    pub pack_stars: BTreeMap<LevelKey, u8>,
    /// The challenges received and sent, the latest first.
    pub challenges: Vec<Challenge>,
    /// The daily boards that are cleared, by their day.
    pub daily: BTreeMap<Date, DailyResult>,
    /// Arcade's high scores, by the size of the run's boards.
    pub scores: BTreeMap<Size, Vec<Score>>,
    /// How many rivals of the ladder have been beaten.
    pub ladder: u8,
    pub versus: VersusRecords,
    pub puzzles: PuzzleRecords,
    pub expeditions: ExpeditionRecords,
    pub deeds: Deeds,
    pub tallies: BTreeMap<Category, Tally>,
    /// For each day, the pairs and the milliseconds of the games won.
    pub pace: BTreeMap<Date, (u32, u32)>,
    /// The ids of the latest games, and for those won their bitwise complements too.
    pub counted: VecDeque<u64>,
    /// The fingerprints of the latest repeatable boards.
    pub seen: VecDeque<u64>,
    /// A random number for this player on this computer. There is none until an export or an import.
    pub origin: Option<u64>,
    /// What each other origin has added to the counts, so that nothing is added twice.
    pub merged_counts: BTreeMap<u64, Counts>,
}

/// The tables of best times and of high scores.
impl Records {
    /// Where a ranking's table is in [`Self::tables`], if it has one.
    pub fn table_index(&self, ranking: &Ranking) -> Option<usize> {
        self.tables.iter().position(|(other, _)| other == ranking)
    }

    /// The best times for a ranking, the quickest first.
    pub fn times(&self, ranking: &Ranking) -> &[Time] {
        let Some(index) = self.table_index(ranking) else {
            return &[];
        };
        let (_, times) = &self.tables[index];
        times
    }

    /// Arcade's high scores on boards of this size, the highest first.
    pub fn scores(&self, size: Size) -> &[Score] {
        self.scores.get(&size).map_or(&[], Vec::as_slice)
    }

    /// The ids of the games in the tables of best times, whose replays are kept.
    pub fn timed_games(&self) -> impl Iterator<Item = u64> {
        let rows = self.tables.iter().flat_map(|(_, times)| times);
        rows.map(|row| row.id)
    }

    /// The place of an ended game in its table of times or of scores, where 1 is first.
    pub fn place_of(&self, game: &Game) -> Option<usize> {
        if game.is_unfinished() {
            return None;
        }
        for (_, times) in &self.tables {
            if let Some(index) = times.iter().position(|row| row.id == game.id) {
                return Some(index + 1);
            }
        }
        for scores in self.scores.values() {
            if let Some(index) = scores.iter().position(|row| row.id == game.id) {
                return Some(index + 1);
            }
        }
        None
    }
}

/// Play from day to day.
impl Records {
    /// Whether the player has lately begun the repeatable board with this fingerprint.
    pub fn has_seen(&self, fingerprint: u64) -> bool {
        self.seen.contains(&fingerprint)
    }

    /// How many days in a row, up to today or yesterday, had their board won on the day.
    pub fn daily_streak(&self, today: Date) -> usize {
        // Today's board may still be won, so it does not break the streak.
        let mut streak = if self.has_won_on_the_day(today) { 1 } else { 0 };
        let mut day = today;
        while let Ok(day_before) = day.yesterday()
            && self.has_won_on_the_day(day_before)
        {
            streak += 1;
            day = day_before;
        }
        streak
    }

    fn has_won_on_the_day(&self, date: Date) -> bool {
        self.daily.get(&date).is_some_and(|result| !result.late)
    }

    /// The seconds that a pair took on each day with a win, the earliest day first.
    pub fn pace(&self) -> impl DoubleEndedIterator<Item = (Date, f32)> {
        self.pace.iter().map(|(&date, &(pairs, millis))| {
            let seconds = millis as f32 / 1000.0;
            (date, seconds / pairs.max(1) as f32)
        })
    }
}
