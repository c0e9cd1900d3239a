//! A puzzle that a friend has sent. It could be anything, so it counts for nothing.

use super::Course;
use crate::i18n::{Phrase, t};
use crate::puzzles::Puzzle;
use crate::screens::Context;

pub struct Shared(pub Puzzle);

impl Course for Shared {
    fn title(&self) -> Phrase {
        t!("puzzle-shared")
    }

    fn next_puzzle(&mut self, _: &mut Context<'_>) -> Option<Puzzle> {
        let Self(puzzle) = self;
        Some(puzzle.clone())
    }
}
