//! The results of puzzles, and the player's own mistakes on their way to becoming puzzles.

use super::Profile;
use crate::game::{Change, PuzzleChange};
use crate::outbox::Outbox;
use crate::puzzles::Puzzle;
use crate::rules::{Board, Move};
use std::sync::Arc;

impl Profile {
    pub fn record_puzzle(&mut self, change: PuzzleChange, outbox: &mut Outbox) {
        self.progress
            .record(Change::Puzzle(change.into()), None, outbox);
    }

    /// Starts to make a puzzle of the move that lost a board. That goes on whatever the player does next.
    pub fn keep_mistake(&mut self, board: Arc<Board>, blunder: Move, outbox: &mut Outbox) {
        let cutting = outbox.ponder(move |limits| Puzzle::of_mistake(&board, blunder, limits));
        self.mistakes_being_cut.push(Some(cutting));
    }

    /// Adds to My mistakes any puzzle that is ready, and returns whether one is new there.
    pub fn collect_mistakes(&mut self, outbox: &mut Outbox) -> bool {
        let mut puzzles = Vec::new();
        for cutting in &mut self.mistakes_being_cut {
            if let Some(puzzle) = outbox.answer(cutting) {
                puzzles.push(puzzle);
            }
        }
        self.mistakes_being_cut.retain(Option::is_some);
        puzzles.retain(|puzzle| !self.records().puzzles.mistakes.contains(puzzle));
        let has_new = !puzzles.is_empty();
        for puzzle in puzzles {
            self.record_puzzle(PuzzleChange::MistakeFound(puzzle), outbox);
        }
        has_new
    }
}
