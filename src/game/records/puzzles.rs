//! What is remembered of puzzles: the rating, each theme's score, what is to come back, and runs.

use super::rating_history::{RatingOn, note_rating};
use crate::game::rating::Rating;
use crate::puzzles::{Puzzle, Theme};
use jiff::ToSpan;
use jiff::civil::Date;
use std::collections::{BTreeMap, VecDeque};

/// A missed puzzle comes back after this many days.
const DAYS_UNTIL_RETURN: i64 = 3;
/// A rated puzzle is not given again until this many others have been.
const SEEN_LENGTH: usize = 600;
/// How many missed puzzles, and how many mistakes, are kept. The oldest go first.
const MOST_WAITING: usize = 100;

/// A change to the records of puzzles.
#[derive(Debug, Clone, PartialEq)]
pub enum PuzzleChange {
    /// The first try at a rated puzzle has ended.
    Rated(RatedTry),
    /// A missed puzzle has come back, and the first try at it has ended.
    Returned {
        missed: MissedPuzzle,
        date: Date,
        is_solved: bool,
    },
    /// A try at the puzzle of a day has ended.
    Daily {
        date: Date,
        result: DailyPuzzle,
    },
    /// A streak has come this far.
    Streak(StreakRun),
    /// So many puzzles have been solved in one storm.
    Storm(u16),
    MistakeFound(Puzzle),
    MistakeMended(Puzzle),
}

#[derive(Debug, Clone, PartialEq)]
pub struct RatedTry {
    /// A random number, by which a try that comes twice is known.
    pub id: u64,
    /// The puzzle's place in the library.
    pub number: u16,
    pub puzzle: Puzzle,
    pub date: Date,
    pub is_solved: bool,
}

/// A puzzle that is to come back, as it will then look.
#[derive(Debug, Clone, PartialEq)]
pub struct MissedPuzzle {
    pub puzzle: Puzzle,
    pub due: Date,
}

impl MissedPuzzle {
    fn after_miss(puzzle: &Puzzle, date: Date) -> Self {
        Self {
            puzzle: puzzle.disguised(puzzle.board.fingerprint() ^ date.day() as u64),
            due: date.saturating_add(DAYS_UNTIL_RETURN.days()),
        }
    }
}

/// How the puzzle of a day has gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyPuzzle {
    Missed,
    SolvedAfterMiss,
    SolvedAtOnce,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct StreakRun {
    /// The seed from which its puzzles follow.
    pub seed: u64,
    pub solved: u16,
    pub has_skipped: bool,
    pub is_over: bool,
}

/// The first tries at the rated puzzles of one theme.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ThemeScore {
    pub solved: u32,
    pub tried: u32,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct PuzzleRecords {
    /// There is none until the first rated puzzle.
    pub rating: Option<Rating>,
    pub history: Vec<RatingOn>,
    pub themes: BTreeMap<Theme, ThemeScore>,
    /// The numbers of the latest rated puzzles, the last first.
    pub seen: VecDeque<u16>,
    pub missed: Vec<MissedPuzzle>,
    /// The decisions that lost the player's own games, the last first.
    pub mistakes: VecDeque<Puzzle>,
    pub daily: BTreeMap<Date, DailyPuzzle>,
    /// The latest streak.
    pub streak: Option<StreakRun>,
    pub best_streak: u16,
    pub best_storm: u16,
}

impl PuzzleRecords {
    pub fn rating(&self) -> Rating {
        self.rating.unwrap_or(Rating::FIRST_IN_PUZZLES)
    }

    pub fn score_in(&self, theme: Theme) -> ThemeScore {
        self.themes.get(&theme).copied().unwrap_or_default()
    }

    /// How many rated puzzles have been tried.
    pub fn tries(&self) -> u64 {
        self.themes
            .values()
            .map(|score| u64::from(score.tried))
            .sum()
    }

    /// The streak that can go on, if there is one.
    pub fn open_streak(&self) -> Option<StreakRun> {
        self.streak.filter(|run| !run.is_over)
    }

    /// Enters a change. Only a rated try must not be entered twice.
    pub(super) fn apply(&mut self, change: &PuzzleChange) {
        match change {
            PuzzleChange::Rated(tried) => self.count_rated(tried),
            PuzzleChange::Returned {
                missed,
                date,
                is_solved,
            } => self.count_return(missed, *date, *is_solved),
            PuzzleChange::Daily { date, result } => self.count_daily(*date, *result),
            PuzzleChange::Streak(run) => {
                self.streak = Some(*run);
                self.best_streak = self.best_streak.max(run.solved);
            }
            PuzzleChange::Storm(solved) => self.best_storm = self.best_storm.max(*solved),
            PuzzleChange::MistakeFound(puzzle) => {
                self.mistakes.retain(|other| other != puzzle);
                self.mistakes.push_front(puzzle.clone());
                self.mistakes.truncate(MOST_WAITING);
            }
            PuzzleChange::MistakeMended(puzzle) => self.mistakes.retain(|other| other != puzzle),
        }
    }

    fn count_rated(&mut self, tried: &RatedTry) {
        let before = self.rating();
        let after = before.after_puzzle(tried.puzzle.rating, tried.is_solved);
        self.rating = Some(after);
        note_rating(&mut self.history, before, after, tried.date);

        let score = self.themes.entry(tried.puzzle.theme).or_default();
        score.tried = score.tried.saturating_add(1);
        if tried.is_solved {
            score.solved = score.solved.saturating_add(1);
        } else {
            self.bring_back(&tried.puzzle, tried.date);
        }
        self.seen.push_front(tried.number);
        self.seen.truncate(SEEN_LENGTH);
    }

    fn count_return(&mut self, missed: &MissedPuzzle, date: Date, is_solved: bool) {
        let Some(index) = self.missed.iter().position(|other| other == missed) else {
            return;
        };
        self.missed.remove(index);
        if !is_solved {
            self.bring_back(&missed.puzzle, date);
        }
    }

    fn bring_back(&mut self, puzzle: &Puzzle, date: Date) {
        self.missed.push(MissedPuzzle::after_miss(puzzle, date));
        if self.missed.len() > MOST_WAITING {
            self.missed.remove(0);
        }
    }

    /// A day keeps its first result, but a miss gives way to a later solution.
    fn count_daily(&mut self, date: Date, result: DailyPuzzle) {
        let kept = self.daily.entry(date).or_insert(result);
        if *kept == DailyPuzzle::Missed && result != DailyPuzzle::Missed {
            *kept = DailyPuzzle::SolvedAfterMiss;
        }
    }
}
