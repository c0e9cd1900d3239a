//! The editor's draft, tried out. It takes the place of no other game, and counts for nothing.

use super::{Card, Category, ModeRules, Offer, Presentation};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{Change, Game, Records};
use crate::i18n::t;
use jiff::civil::Date;

/// The mode in which the editor tries out its draft.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trial;

impl ModeRules for Trial {
    fn category(&self) -> Option<Category> {
        None
    }

    fn result(&self, _: &Game, _: Date) -> Option<Change> {
        None
    }

    fn is_ranked(&self) -> bool {
        false
    }
}

impl Presentation for Trial {
    fn name(&self, game: &Game, _: &[Shape]) -> Name {
        Name {
            title: t!("editor-trial"),
            detail: names::shift(game.board().shift()),
        }
    }

    fn card(&self, _: &Game, _: &Records) -> Card {
        Card {
            offers: vec![Offer::Editor],
            ..Card::default()
        }
    }

    fn way_back(&self) -> Option<Offer> {
        Some(Offer::Editor)
    }
}
