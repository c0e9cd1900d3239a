//! The board of a puzzle. The puzzle's screen judges the moves, and keeps the result.

use super::{Card, Category, Clock, ModeRules, Presentation};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{Change, Game, Records};
use crate::i18n::t;
use jiff::civil::Date;

/// The mode of the game in which a puzzle is tried.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PuzzleBoard;

impl ModeRules for PuzzleBoard {
    fn category(&self) -> Option<Category> {
        None
    }

    fn result(&self, _: &Game, _: Date) -> Option<Change> {
        None
    }

    fn clock(&self, _: usize) -> Clock {
        Clock::Hidden
    }

    fn is_ranked(&self) -> bool {
        false
    }
}

impl Presentation for PuzzleBoard {
    fn name(&self, game: &Game, _: &[Shape]) -> Name {
        Name {
            title: t!("mode-puzzles"),
            detail: names::shift(game.board().shift()),
        }
    }

    fn card(&self, _: &Game, _: &Records) -> Card {
        Card::default()
    }
}
