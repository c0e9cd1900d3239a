//! Everything remembered of finished games: best times, stars, days, scores and statistics.

use super::{BoardSetup, Category, Change, Game, ModeResult, Outcome, levels};
use crate::rules::Size;
use jiff::civil::Date;
use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;
use std::time::Duration;

const TABLE_LENGTH: usize = 10;
/// How many results and boards are remembered, to know one that comes again.
const MEMORY: usize = 1024;

/// What a table of best times is for.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ranking {
    Level(u8),
    Free(BoardSetup),
    /// With the id of one of the player's own.
    Puzzle(String),
}

impl Ranking {
    /// The id of its board's shape, unless that is a rectangle.
    pub fn shape(&self) -> Option<String> {
        match self {
            Self::Level(number) => levels::level(*number)?.shape().map(String::from),
            Self::Free(setup) => setup.shape.clone(),
            Self::Puzzle(id) => Some(id.clone()),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Time {
    pub id: u64,
    pub time: Duration,
    pub date: Date,
    pub helped: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    pub id: u64,
    pub points: u32,
    pub level: u8,
    pub won: bool,
    pub date: Date,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DailyResult {
    pub time: Duration,
    /// With help, or not at the first try.
    pub helped: bool,
    pub late: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Records {
    /// Whether the lesson was finished or skipped.
    pub taught: bool,
    /// In the order of their rankings.
    pub tables: Vec<(Ranking, Vec<Time>)>,
    pub stars: BTreeMap<u8, u8>,
    pub daily: BTreeMap<Date, DailyResult>,
    /// By the size of the run.
    pub scores: BTreeMap<Size, Vec<Score>>,
    /// How many rivals of the ladder have been beaten.
    pub ladder: u8,
    pub tallies: BTreeMap<Category, Tally>,
    /// For each day, the pairs and the milliseconds of the games won.
    pub pace: BTreeMap<Date, (u32, u32)>,
    /// The ids of the latest games, and for those won their complements too.
    pub counted: VecDeque<u64>,
    /// The fingerprints of the latest repeatable boards.
    pub seen: VecDeque<u64>,
}

impl Records {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Ended(outcome) => self.count(outcome),
            Change::Saw(fingerprint) => _ = remember(&mut self.seen, *fingerprint),
            Change::Taught => self.taught = true,
        }
    }

    /// One game can end twice, if two copies had it open. It counts once, as the better of the two.
    fn count(&mut self, outcome: &Outcome) {
        let &Outcome { id, won, date, .. } = outcome;
        let is_new = remember(&mut self.counted, id);
        // Records from 1.0.0 do not say which games were won, but their tables show some.
        let is_new_win =
            won && self.timed_games().all(|timed| timed != id) && remember(&mut self.counted, !id);
        let tally = self.tallies.entry(outcome.category).or_default();
        tally.games = tally.games.saturating_add(is_new.into());
        if is_new_win {
            self.count_win(outcome);
        } else if is_new {
            tally.streak = 0;
        }
        if let Some(ModeResult::Score {
            size,
            level,
            points: points @ 1..,
        }) = outcome.mode_result
        {
            let table = self.scores.entry(size).or_default();
            table.retain(|entry| entry.id != id || entry.points >= points);
            if table.iter().all(|entry| entry.id != id) {
                enter(
                    table,
                    Score {
                        id,
                        points,
                        level,
                        won,
                        date,
                    },
                    |entry| Reverse(entry.points),
                );
            }
        }
    }

    fn count_win(&mut self, outcome: &Outcome) {
        let &Outcome {
            id,
            date,
            time,
            helped,
            ..
        } = outcome;
        let tally = self.tallies.entry(outcome.category).or_default();
        tally.wins = tally.wins.saturating_add(1);
        tally.streak = tally.streak.saturating_add(1);
        tally.best_streak = tally.best_streak.max(tally.streak);
        let (pairs, millis) = self.pace.entry(date).or_default();
        *pairs = pairs.saturating_add(outcome.pairs);
        *millis = millis.saturating_add(time.as_millis() as u32);
        if let Some(ranking) = &outcome.ranking {
            let at = self.table_index(ranking).unwrap_or_else(|| {
                let at = self
                    .tables
                    .iter()
                    .filter(|table| table.0 < *ranking)
                    .count();
                self.tables.insert(at, (ranking.clone(), Vec::new()));
                at
            });
            enter(
                &mut self.tables[at].1,
                Time {
                    id,
                    time,
                    date,
                    helped,
                },
                |entry| entry.time,
            );
        }
        match outcome.mode_result {
            Some(ModeResult::Stars { level, stars }) => {
                let best = self.stars.entry(level).or_default();
                *best = stars.max(*best);
            }
            Some(ModeResult::Daily { date, late, retry }) => {
                let result = DailyResult {
                    time,
                    helped: helped || retry,
                    late,
                };
                self.daily.entry(date).or_insert(result);
            }
            Some(ModeResult::Rival(step)) => self.ladder = self.ladder.max(step),
            Some(ModeResult::Score { .. }) | None => {}
        }
    }

    pub fn table_index(&self, ranking: &Ranking) -> Option<usize> {
        self.tables.iter().position(|table| table.0 == *ranking)
    }

    pub fn times(&self, ranking: &Ranking) -> &[Time] {
        self.table_index(ranking)
            .map_or(&[], |at| &self.tables[at].1)
    }

    pub fn scores(&self, size: Size) -> &[Score] {
        self.scores.get(&size).map_or(&[], Vec::as_slice)
    }

    /// The games in the tables of best times, whose replays are kept.
    pub fn timed_games(&self) -> impl Iterator<Item = u64> {
        self.tables
            .iter()
            .flat_map(|table| &table.1)
            .map(|entry| entry.id)
    }

    /// The place of an ended game in its table of times or of scores, from 1.
    pub fn place_of(&self, game: &Game) -> Option<usize> {
        let is_game = |id: u64| id == game.id && !game.is_unfinished();
        let times = self
            .tables
            .iter()
            .map(|table| table.1.iter().position(|row| is_game(row.id)));
        let scores = self
            .scores
            .values()
            .map(|table| table.iter().position(|row| is_game(row.id)));
        times.chain(scores).flatten().next().map(|at| at + 1)
    }

    pub fn has_seen(&self, fingerprint: u64) -> bool {
        self.seen.contains(&fingerprint)
    }

    /// The furthest level of the main road that is open.
    pub fn open_level(&self) -> u8 {
        let furthest = self
            .stars
            .range(..=levels::last_level())
            .next_back()
            .map_or(0, |(&level, _)| level);
        furthest.saturating_add(1).min(levels::last_level())
    }

    /// The open level or, once the main road is done, one that is left on a side path.
    pub fn level_to_play(&self) -> u8 {
        let mut wanted = [self.open_level()]
            .into_iter()
            .chain(levels::all().map(|level| level.0));
        wanted
            .find(|level| !self.stars.contains_key(level))
            .unwrap_or(self.open_level())
    }

    pub fn is_open(&self, level: u8) -> bool {
        match levels::step_on_side(level) {
            None => level <= self.open_level(),
            Some(1) => levels::fork_of(levels::chapter_of(level)) < self.open_level(),
            Some(_) => self.stars.contains_key(&(level - 1)),
        }
    }

    pub fn all_stars(&self) -> usize {
        self.stars_in(1..=u8::MAX)
    }

    pub fn stars_in(&self, levels: RangeInclusive<u8>) -> usize {
        self.stars
            .range(levels)
            .map(|(_, &stars)| usize::from(stars))
            .sum()
    }

    /// Days in a row, up to today or yesterday, whose board was won on the day.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_won = |date: &Date| self.daily.get(date).is_some_and(|result| !result.late);
        let latest = if is_won(&today) {
            Some(today)
        } else {
            today.yesterday().ok()
        };
        std::iter::successors(latest, |date| date.yesterday().ok())
            .take_while(is_won)
            .count()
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
