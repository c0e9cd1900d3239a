//! One of the player's own fixed boards. It is meant to be played again, so every game is timed.

use super::{Card, Category, ModeRules, Offer, Presentation};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{Change, Game, NewGame, Outcome, Ranking, Records};
use crate::i18n::t;
use jiff::civil::Date;

/// One of the player's puzzles.
#[derive(Debug, Clone, PartialEq)]
pub struct OwnPuzzle {
    /// The id of its [`Shape`].
    pub id: String,
}

impl ModeRules for OwnPuzzle {
    fn category(&self) -> Option<Category> {
        Some(Category::Free)
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        Outcome::of(game, today, None)
    }

    fn ranking(&self) -> Option<Ranking> {
        Some(Ranking::Puzzle(self.id.clone()))
    }
}

impl Presentation for OwnPuzzle {
    fn name(&self, _: &Game, shapes: &[Shape]) -> Name {
        names::ranking(&Ranking::Puzzle(self.id.clone()), shapes, &[])
    }

    fn board_title(&self, shapes: &[Shape]) -> Option<String> {
        shapes
            .iter()
            .find(|shape| shape.id == self.id)?
            .title
            .clone()
    }

    fn card(&self, game: &Game, _: &Records) -> Card {
        // Another game of a puzzle is no retry, so that its time enters the table.
        let again = NewGame {
            is_retry: false,
            ..NewGame::retry(game)
        };
        Card {
            offers: vec![Offer::play("restart", t!("daily-again"), again)],
            ..Card::default()
        }
    }
}
