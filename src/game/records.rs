//! Everything remembered of finished games: best times, stars, days, scores and statistics.

use super::{Change, Feat, Mode, Outcome, Setup, journey, stored};
use crate::rules::Size;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use std::{ops::RangeInclusive, time::Duration};

const TABLE_LENGTH: usize = 10;
/// How many game ids and boards are remembered, to know one that comes again.
const MEMORY: usize = 256;

/// What a table of best times is for.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    Level(u8),
    Free(Setup),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Time {
    pub id: u64,
    #[serde(with = "stored::millis")]
    pub time: Duration,
    pub date: Date,
    pub helped: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub id: u64,
    pub points: u32,
    pub level: u8,
    pub won: bool,
    pub date: Date,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DailyResult {
    #[serde(with = "stored::millis")]
    pub time: Duration,
    /// With help, or not at the first try.
    pub helped: bool,
    pub late: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// Whether the lesson was finished or skipped.
    pub taught: bool,
    /// In the order of their rankings.
    pub tables: Vec<(Ranking, Vec<Time>)>,
    pub stars: BTreeMap<u8, u8>,
    pub daily: BTreeMap<Date, DailyResult>,
    /// By the size of the run.
    scores: BTreeMap<String, Vec<Score>>,
    pub tallies: BTreeMap<Mode, Tally>,
    /// For each day, the pairs and the milliseconds of the games won.
    pace: BTreeMap<Date, (u32, u32)>,
    counted: VecDeque<u64>,
    seen: VecDeque<u64>,
}

impl Records {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Ended(outcome) if remember(&mut self.counted, outcome.id) => {
                self.count(outcome)
            }
            Change::Ended(_) => {}
            Change::Saw(fingerprint) => _ = remember(&mut self.seen, *fingerprint),
            Change::Taught => self.taught = true,
        }
    }

    fn count(&mut self, outcome: &Outcome) {
        let &Outcome { id, won, date, time, helped, .. } = outcome;
        let tally = self.tallies.entry(outcome.mode).or_default();
        tally.games = tally.games.saturating_add(1);
        tally.wins = tally.wins.saturating_add(won.into());
        tally.streak = if won { tally.streak.saturating_add(1) } else { 0 };
        tally.best_streak = tally.best_streak.max(tally.streak);
        if won {
            let (pairs, millis) = self.pace.entry(date).or_default();
            *pairs = pairs.saturating_add(outcome.pairs);
            *millis = millis.saturating_add(time.as_millis() as u32);
        }
        if let Some(ranking) = &outcome.ranking {
            let at = self.table_index(ranking).unwrap_or_else(|| {
                let at = self.tables.iter().filter(|table| table.0 < *ranking).count();
                self.tables.insert(at, (ranking.clone(), Vec::new()));
                at
            });
            enter(&mut self.tables[at].1, Time { id, time, date, helped }, |entry| entry.time);
        }
        match outcome.feat {
            Some(Feat::Stars { level, stars }) => {
                let best = self.stars.entry(level).or_default();
                *best = stars.max(*best);
            }
            Some(Feat::Daily { date, late, retry }) => {
                self.daily.entry(date).or_insert(DailyResult {
                    time,
                    helped: helped || retry,
                    late,
                });
            }
            Some(Feat::Score { size, level, points }) if points > 0 => {
                let table = self.scores.entry(size.to_string()).or_default();
                enter(table, Score { id, points, level, won, date }, |entry| {
                    std::cmp::Reverse(entry.points)
                });
            }
            Some(Feat::Score { .. }) | None => {}
        }
    }

    pub fn table_index(&self, ranking: &Ranking) -> Option<usize> {
        self.tables.iter().position(|table| table.0 == *ranking)
    }

    pub fn times(&self, ranking: &Ranking) -> &[Time] {
        self.table_index(ranking).map_or(&[], |at| &self.tables[at].1)
    }

    pub fn scores(&self, size: Size) -> &[Score] {
        self.scores.get(&size.to_string()).map_or(&[], Vec::as_slice)
    }

    /// The games in the tables of best times, whose replays are kept.
    pub fn timed_games(&self) -> impl Iterator<Item = u64> {
        self.tables.iter().flat_map(|table| &table.1).map(|entry| entry.id)
    }

    /// The place of an ended game in its table, from 1.
    pub fn place(&self, outcome: &Outcome) -> Option<usize> {
        let at = match (&outcome.ranking, &outcome.feat) {
            (Some(ranking), _) => {
                self.times(ranking).iter().position(|entry| entry.id == outcome.id)
            }
            (_, Some(Feat::Score { size, .. })) => {
                self.scores(*size).iter().position(|entry| entry.id == outcome.id)
            }
            _ => None,
        };
        at.map(|at| at + 1)
    }

    pub fn has_seen(&self, fingerprint: u64) -> bool {
        self.seen.contains(&fingerprint)
    }

    /// The furthest level that is open.
    pub fn open_level(&self) -> u8 {
        let furthest = self.stars.keys().next_back().copied().unwrap_or(0);
        furthest.saturating_add(1).min(journey::last_level())
    }

    pub fn stars_in(&self, levels: RangeInclusive<u8>) -> usize {
        self.stars.range(levels).map(|(_, &stars)| usize::from(stars)).sum()
    }

    /// Days in a row, up to today or yesterday, whose board was won on the day.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_won = |date: &Date| self.daily.get(date).is_some_and(|result| !result.late);
        let latest = if is_won(&today) { Some(today) } else { today.yesterday().ok() };
        std::iter::successors(latest, |date| date.yesterday().ok()).take_while(is_won).count()
    }

    /// Seconds a pair on each day with a win, the earliest first.
    pub fn pace(&self) -> impl DoubleEndedIterator<Item = (Date, f32)> {
        self.pace
            .iter()
            .map(|(&date, &(pairs, millis))| (date, millis as f32 / 1000.0 / pairs.max(1) as f32))
    }
}

/// Returns whether `id` is new.
fn remember(memory: &mut VecDeque<u64>, id: u64) -> bool {
    let is_new = !memory.contains(&id);
    if is_new {
        memory.push_front(id);
        memory.truncate(MEMORY);
    }
    is_new
}

/// Of equal entries, the earlier keeps the better place.
fn enter<T, K: Ord>(table: &mut Vec<T>, entry: T, key: impl Fn(&T) -> K) {
    table.push(entry);
    table.sort_by_key(key);
    table.truncate(TABLE_LENGTH);
}
