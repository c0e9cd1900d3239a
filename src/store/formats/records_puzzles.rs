//! The part of `records.json` that is about puzzles, from its format 4.

use super::board;
use super::records_rating::{HistoryV3, RatingV3, read_history, write_history};
use crate::game::{DailyPuzzle, MissedPuzzle, PuzzleRecords, StreakRun, ThemeScore};
use crate::puzzles::Puzzle;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

#[derive(Default, Serialize, Deserialize)]
pub struct PuzzlesV4 {
    rating: Option<RatingV3>,
    history: HistoryV3,
    /// For each theme, the puzzles solved and those tried.
    themes: BTreeMap<String, (u32, u32)>,
    seen: VecDeque<u16>,
    /// Each puzzle that is to come back, with the day from which it does.
    missed: Vec<(Date, PuzzleV4)>,
    mistakes: Vec<PuzzleV4>,
    daily: BTreeMap<Date, DailyV4>,
    streak: Option<StreakV4>,
    best_streak: u16,
    best_storm: u16,
}

#[derive(Serialize, Deserialize)]
struct PuzzleV4 {
    rating: u16,
    theme: String,
    board: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum DailyV4 {
    Missed,
    SolvedAfterMiss,
    SolvedAtOnce,
}

#[derive(Serialize, Deserialize)]
struct StreakV4 {
    seed: u64,
    solved: u16,
    skipped: bool,
    over: bool,
}

impl PuzzlesV4 {
    pub fn of(records: &PuzzleRecords) -> Self {
        let mut saved = Self {
            rating: records.rating.map(RatingV3::of),
            history: write_history(&records.history),
            seen: records.seen.clone(),
            mistakes: records.mistakes.iter().map(PuzzleV4::of).collect(),
            streak: records.streak.map(StreakV4::of),
            best_streak: records.best_streak,
            best_storm: records.best_storm,
            ..Self::default()
        };
        for (theme, score) in &records.themes {
            saved
                .themes
                .insert(theme.to_string(), (score.solved, score.tried));
        }
        for missed in &records.missed {
            saved
                .missed
                .push((missed.due, PuzzleV4::of(&missed.puzzle)));
        }
        for (&date, &result) in &records.daily {
            saved.daily.insert(date, DailyV4::of(result));
        }
        saved
    }

    /// Returns `None` if a theme or a board cannot be read.
    pub fn read(self) -> Option<PuzzleRecords> {
        let mut records = PuzzleRecords {
            rating: self.rating.map(RatingV3::read),
            history: read_history(self.history),
            seen: self.seen,
            streak: self.streak.map(StreakV4::read),
            best_streak: self.best_streak,
            best_storm: self.best_storm,
            ..PuzzleRecords::default()
        };
        for (theme, (solved, tried)) in self.themes {
            let score = ThemeScore { solved, tried };
            records.themes.insert(theme.parse().ok()?, score);
        }
        for (due, puzzle) in self.missed {
            let puzzle = puzzle.read()?;
            records.missed.push(MissedPuzzle { puzzle, due });
        }
        for mistake in self.mistakes {
            records.mistakes.push_back(mistake.read()?);
        }
        for (date, result) in self.daily {
            records.daily.insert(date, result.read());
        }
        Some(records)
    }
}

impl PuzzleV4 {
    fn of(puzzle: &Puzzle) -> Self {
        Self {
            rating: puzzle.rating,
            theme: puzzle.theme.to_string(),
            board: board::encode(&puzzle.board),
        }
    }

    fn read(self) -> Option<Puzzle> {
        Some(Puzzle {
            board: board::decode(&self.board)?,
            rating: self.rating,
            theme: self.theme.parse().ok()?,
        })
    }
}

impl DailyV4 {
    fn of(result: DailyPuzzle) -> Self {
        match result {
            DailyPuzzle::Missed => Self::Missed,
            DailyPuzzle::SolvedAfterMiss => Self::SolvedAfterMiss,
            DailyPuzzle::SolvedAtOnce => Self::SolvedAtOnce,
        }
    }

    fn read(self) -> DailyPuzzle {
        match self {
            Self::Missed => DailyPuzzle::Missed,
            Self::SolvedAfterMiss => DailyPuzzle::SolvedAfterMiss,
            Self::SolvedAtOnce => DailyPuzzle::SolvedAtOnce,
        }
    }
}

impl StreakV4 {
    fn of(run: StreakRun) -> Self {
        Self {
            seed: run.seed,
            solved: run.solved,
            skipped: run.has_skipped,
            over: run.is_over,
        }
    }

    fn read(self) -> StreakRun {
        StreakRun {
            seed: self.seed,
            solved: self.solved,
            has_skipped: self.skipped,
            is_over: self.over,
        }
    }
}
