//! One board of a match. The match keeps the time, the result and the save.

use super::{Card, Category, Rules};
use crate::game::{
    Change, Game, Records,
    names::{self, Name},
    shapes::Shape,
};
use crate::i18n::t;
use jiff::civil::Date;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Seat;

impl Rules for Seat {
    fn category(&self) -> Option<Category> {
        None
    }

    fn name(&self, game: &Game, _: &[Shape]) -> Name {
        Name { title: t!("mode-versus"), detail: names::size(game.board().size()) }
    }

    fn result(&self, _: &Game, _: Date) -> Option<Change> {
        None
    }

    fn card(&self, _: &Game, _: &Records) -> Card {
        Card::default()
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn allows_props(&self) -> bool {
        true
    }
}
