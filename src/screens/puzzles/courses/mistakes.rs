//! The decisions that lost the player's own games. One is mended by solving it at the first try.

use super::{Course, Figure, Progress};
use crate::game::modes::Card;
use crate::game::{Game, PuzzleChange};
use crate::i18n::{Phrase, t};
use crate::puzzles::Puzzle;
use crate::screens::{Context, World};

#[derive(Default)]
pub struct Mistakes {
    /// How many were missed again, and so wait for another visit.
    missed: usize,
    mended: u16,
}

impl Course for Mistakes {
    fn title(&self) -> Phrase {
        t!("mistakes")
    }

    fn next_puzzle(&mut self, cx: &mut Context<'_>) -> Option<Puzzle> {
        let mistakes = &cx.profile.records().puzzles.mistakes;
        mistakes.get(self.missed).cloned()
    }

    fn record(&mut self, progress: Progress, puzzle: &Puzzle, cx: &mut Context<'_>) {
        match progress.result_of_first_try() {
            Some(true) => {
                self.mended = self.mended.saturating_add(1);
                let change = PuzzleChange::MistakeMended(puzzle.clone());
                cx.profile.record_puzzle(change, cx.outbox);
            }
            Some(false) => self.missed += 1,
            None => {}
        }
    }

    fn figures(&self, _: World<'_>) -> Vec<Figure> {
        vec![super::solved_figure(self.mended)]
    }

    fn card(&self, _: &Game, world: World<'_>) -> Card {
        let note = match world.records().puzzles.mistakes.len() {
            0 => t!("mistakes-done"),
            count => t!("mistakes-left", count = count),
        };
        Card {
            notes: vec![note],
            ..Card::default()
        }
    }

    fn next_label(&self, world: World<'_>) -> Option<Phrase> {
        if world.records().puzzles.mistakes.len() <= self.missed {
            return None;
        }
        Some(t!("puzzle-next"))
    }
}
