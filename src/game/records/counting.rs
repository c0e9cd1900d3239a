//! How a [`Change`] enters the records.

use super::{DailyResult, Ranking, Records, Score, Time};
use crate::game::{Change, ModeResult, Outcome, PuzzleChange};
use crate::rules::Size;
use std::cmp::Reverse;
use std::collections::VecDeque;

/// How many rows a table of times or of scores keeps.
const TABLE_LENGTH: usize = 10;
/// How many results and boards are remembered, to know one that comes again.
pub(super) const MEMORY_LENGTH: usize = 1024;

impl Records {
    /// Enters a change. Entering the same one again is harmless.
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Ended(outcome) => self.count_game(outcome),
            Change::Saw(fingerprint) => {
                remember(&mut self.seen, *fingerprint);
            }
            Change::Did { id, deeds } => {
                if remember(&mut self.counted, *id) {
                    self.deeds = self.deeds.plus(*deeds);
                }
            }
            Change::Taught => self.taught = true,
            Change::Puzzle(change) => self.count_puzzle(change),
            Change::Challenge(change) => self.count_challenge(change),
            Change::Identified(origin) => self.origin = self.origin.or(Some(*origin)),
            Change::Merged(other) => self.merge(other),
        }
    }

    fn count_puzzle(&mut self, change: &PuzzleChange) {
        let is_new = match change {
            PuzzleChange::Rated(tried) => remember(&mut self.counted, tried.id),
            _ => true,
        };
        if is_new {
            self.puzzles.apply(change);
        }
    }

    /// Counts an ended game.
    ///
    /// One game can end twice, if two copies of the program had it open. It counts once, as the
    /// better of the two.
    fn count_game(&mut self, outcome: &Outcome) {
        let is_new_game = remember(&mut self.counted, outcome.id);
        let is_new_win = self.remember_win(outcome);

        if is_new_game && let Some(ModeResult::Match(result)) = &outcome.mode_result {
            self.count_match(result, outcome.date);
        }

        if let Some(ModeResult::Expedition(run)) = &outcome.mode_result {
            self.expeditions.enter(run, is_new_game);
        }

        let tally = self.tallies.entry(outcome.category).or_default();
        if is_new_game {
            tally.games = tally.games.saturating_add(1);
        }
        if is_new_win {
            tally.wins = tally.wins.saturating_add(1);
            tally.streak = tally.streak.saturating_add(1);
            tally.best_streak = tally.best_streak.max(tally.streak);
            self.enter_win(outcome);
        } else if is_new_game {
            tally.streak = 0;
        }

        // A score enters its table whether the run was won or lost.
        if let Some(ModeResult::Score {
            size,
            level,
            points,
        }) = outcome.mode_result
            && points > 0
        {
            let score = Score {
                id: outcome.id,
                points,
                level,
                won: outcome.won,
                date: outcome.date,
            };
            self.enter_score(size, score);
        }
    }

    /// Remembers that a game was won, and returns whether that is news.
    fn remember_win(&mut self, outcome: &Outcome) -> bool {
        if !outcome.won {
            return false;
        }
        // Records from 1.0.0 do not say which games were won, but their tables show some.
        if self.timed_games().any(|id| id == outcome.id) {
            return false;
        }
        // A win is remembered as the bitwise complement of the game's id.
        let win_id = !outcome.id;
        remember(&mut self.counted, win_id)
    }

    /// Enters what only a win adds to: the pace, the best times, and the mode's own result.
    fn enter_win(&mut self, outcome: &Outcome) {
        let (pairs, millis) = self.pace.entry(outcome.date).or_default();
        *pairs = pairs.saturating_add(outcome.pairs);
        *millis = millis.saturating_add(outcome.time.as_millis() as u32);

        if let Some(ranking) = &outcome.ranking {
            let row = Time {
                id: outcome.id,
                time: outcome.time,
                date: outcome.date,
                helped: outcome.helped,
            };
            enter_row(self.times_mut(ranking), row, |row| row.time);
        }

        match outcome.mode_result {
            Some(ModeResult::Stars {
                level,
                stars,
                has_seal,
            }) => {
                let best = self.stars.entry(level).or_default();
                *best = stars.max(*best);
                if has_seal {
                    self.seals.insert(level);
                }
            }
            Some(ModeResult::PackStars { level, stars }) => {
                let best = self.pack_stars.entry(level).or_default();
                *best = stars.max(*best);
            }
            Some(ModeResult::Daily { date, late, retry }) => {
                let result = DailyResult {
                    time: outcome.time,
                    helped: outcome.helped || retry,
                    late,
                };
                // A day keeps its first clear.
                self.daily.entry(date).or_insert(result);
            }
            Some(ModeResult::Match(ref result)) => self.enter_match_win(result),
            Some(ModeResult::Score { .. } | ModeResult::Expedition(_)) | None => {}
        }
    }

    /// The table of best times for a ranking. A missing one is put in its place first.
    pub(super) fn times_mut(&mut self, ranking: &Ranking) -> &mut Vec<Time> {
        let index = match self.table_index(ranking) {
            Some(index) => index,
            None => self.add_table(ranking),
        };
        let (_, times) = &mut self.tables[index];
        times
    }

    /// Adds an empty table in the order of the rankings, and returns its index.
    fn add_table(&mut self, ranking: &Ranking) -> usize {
        let earlier_tables = self.tables.iter().filter(|(other, _)| other < ranking);
        let index = earlier_tables.count();
        self.tables.insert(index, (ranking.clone(), Vec::new()));
        index
    }

    /// Enters a score, unless the same run is in the table with as many points.
    pub(super) fn enter_score(&mut self, size: Size, score: Score) {
        let table = self.scores.entry(size).or_default();
        let is_outdone = |row: &Score| row.id == score.id && row.points < score.points;
        table.retain(|row| !is_outdone(row));
        let is_listed = table.iter().any(|row| row.id == score.id);
        if !is_listed {
            enter_row(table, score, |row| Reverse(row.points));
        }
    }
}

/// Adds `id` to a list of the latest ones, and returns whether it is new there.
fn remember(memory: &mut VecDeque<u64>, id: u64) -> bool {
    if memory.contains(&id) {
        return false;
    }
    memory.push_front(id);
    memory.truncate(MEMORY_LENGTH);
    true
}

/// Puts a row in its place in a table. Of equal rows, the earlier keeps the better place.
pub(super) fn enter_row<Row, Key: Ord>(
    table: &mut Vec<Row>,
    row: Row,
    sort_key: impl Fn(&Row) -> Key,
) {
    table.push(row);
    table.sort_by_key(sort_key);
    table.truncate(TABLE_LENGTH);
}
