//! One board of a match. The match keeps the time, the result and the save.

use super::{Card, Category, ModeRules, Presentation};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{Change, Game, Records};
use crate::i18n::t;
use jiff::civil::Date;

/// The mode of each seat's game in Versus.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MatchBoard;

impl ModeRules for MatchBoard {
    fn category(&self) -> Option<Category> {
        None
    }

    fn result(&self, _: &Game, _: Date) -> Option<Change> {
        None
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn allows_props(&self) -> bool {
        true
    }
}

impl Presentation for MatchBoard {
    fn name(&self, game: &Game, _: &[Shape]) -> Name {
        Name {
            title: t!("mode-versus"),
            detail: names::size(game.board().size()),
        }
    }

    fn card(&self, _: &Game, _: &Records) -> Card {
        Card::default()
    }
}
