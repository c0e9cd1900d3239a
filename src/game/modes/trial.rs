//! The editor's draft, tried out. It takes the place of no other game, and counts for nothing.

use super::{Card, Category, Offer, Rules};
use crate::game::names::{self, Name};
use crate::game::{Change, Game, Records, shapes::Shape};
use crate::i18n::t;
use jiff::civil::Date;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trial;

impl Rules for Trial {
    fn category(&self) -> Option<Category> {
        None
    }

    fn name(&self, game: &Game, _: &[Shape]) -> Name {
        Name { title: t!("editor-trial"), detail: names::shift(game.board().shift()) }
    }

    fn result(&self, _: &Game, _: Date) -> Option<Change> {
        None
    }

    fn card(&self, _: &Game, _: &Records) -> Card {
        Card { offers: vec![Offer::Editor], ..Card::default() }
    }

    fn is_ranked(&self) -> bool {
        false
    }

    fn way_back(&self) -> Option<Offer> {
        Some(Offer::Editor)
    }
}
