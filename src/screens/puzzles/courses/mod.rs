//! The ways to play puzzles. A [`Course`] chooses them, and keeps their results.
//!
//! # Adding a course
//!
//! Write a file here with a type that implements [`Course`]; `shared.rs` is a short one. Give it a
//! [`PuzzleSource`], and the compiler asks for a line in [`open`].

mod daily;
mod level;
mod mistakes;
mod rated;
mod shared;
mod storm;
mod streak;

pub use level::Level;

use crate::game::Game;
use crate::game::modes::Card;
use crate::i18n::{Phrase, t};
use crate::puzzles::Puzzle;
use crate::screens::{Action, Context, PuzzleSource, Route, World};
use std::time::Duration;

pub fn open(source: PuzzleSource) -> Box<dyn Course> {
    match source {
        PuzzleSource::Rated(theme) => Box::new(rated::Rated::new(theme)),
        PuzzleSource::Streak => Box::new(streak::Streak::default()),
        PuzzleSource::Storm => Box::new(storm::Storm::default()),
        PuzzleSource::Daily(date) => Box::new(daily::Daily { date }),
        PuzzleSource::Mistakes => Box::new(mistakes::Mistakes::default()),
        PuzzleSource::Shared(puzzle) => Box::new(shared::Shared(*puzzle)),
    }
}

/// What the player has just done in a puzzle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Progress {
    /// So many moves were right, and there is more to solve.
    Right { moves: usize },
    /// A try has ended, with a wrong move or with no way to go wrong left.
    Ended { is_solved: bool, is_first_try: bool },
}

impl Progress {
    /// Whether the first try has solved the puzzle, if it is that try which has just ended.
    fn result_of_first_try(self) -> Option<bool> {
        match self {
            Self::Ended {
                is_solved,
                is_first_try: true,
            } => Some(is_solved),
            _ => None,
        }
    }
}

/// A number in the bar above the board.
pub struct Figure {
    pub value: Phrase,
    pub label: Phrase,
    pub is_urgent: bool,
}

impl Figure {
    fn new(value: impl Into<Phrase>, label: Phrase) -> Self {
        Self {
            value: value.into(),
            label,
            is_urgent: false,
        }
    }
}

/// A way to play puzzles. The defaults are those of one puzzle that counts for nothing.
pub trait Course {
    fn title(&self) -> Phrase;

    /// The puzzle to solve next, or `None` if there is no more.
    fn next_puzzle(&mut self, cx: &mut Context<'_>) -> Option<Puzzle>;

    /// Keeps whatever follows from the player's progress in `puzzle`.
    fn record(&mut self, _progress: Progress, _puzzle: &Puzzle, _cx: &mut Context<'_>) {}

    fn figures(&self, _world: World<'_>) -> Vec<Figure> {
        Vec::new()
    }

    /// A line about the puzzle on show, under the task or the verdict.
    fn remark(&self) -> Option<Phrase> {
        None
    }

    /// The course's part of the card for a solved puzzle, or for a clock that has run out.
    fn card(&self, _game: &Game, _world: World<'_>) -> Card {
        Card::default()
    }

    /// The label of the button that leads to the next puzzle, if there is one.
    fn next_label(&self, _world: World<'_>) -> Option<Phrase> {
        None
    }

    /// Whether the next puzzle comes unasked, once a try has ended.
    fn advances_by_itself(&self) -> bool {
        false
    }

    fn can_skip(&self) -> bool {
        false
    }

    fn skip(&mut self, _cx: &mut Context<'_>) {}

    /// What is left of the course's clock, if it has one.
    fn time_left(&self) -> Option<Duration> {
        None
    }

    fn spend_time(&mut self, _time: Duration) {}

    fn way_back(&self, _game: &Game) -> Action {
        Action::Go(Route::Puzzles)
    }
}

fn solved_figure(solved: u16) -> Figure {
    Figure::new(u32::from(solved), t!("puzzle-count"))
}
