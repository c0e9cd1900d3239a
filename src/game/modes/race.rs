//! A board raced against a ghost. Somebody has seen it before, so it enters no table.

use super::{Card, Category, ModeRules, Offer, Presentation};
use crate::game::names::Name;
use crate::game::shapes::Shape;
use crate::game::{Change, Game, Ghost, NewGame, Records};
use crate::i18n::{Phrase, t};
use crate::rules::Board;
use jiff::civil::Date;
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq)]
pub struct Race(pub Arc<Ghost>);

impl Race {
    pub fn new_game(ghost: Ghost) -> NewGame {
        let board = Board::clone(ghost.game.history().start());
        NewGame::written(Self(ghost.into()), board)
    }
}

pub fn lead(seconds: f32) -> Phrase {
    let amount = seconds.abs();
    if seconds >= 0.0 {
        t!("race-ahead", seconds = amount)
    } else {
        t!("race-behind", seconds = amount)
    }
}

impl ModeRules for Race {
    fn category(&self) -> Option<Category> {
        Some(Category::Free)
    }

    fn result(&self, _: &Game, _: Date) -> Option<Change> {
        None
    }

    fn is_ranked(&self) -> bool {
        false
    }

    /// It may be a copy of a daily board, which is then no longer new to the player.
    fn is_repeatable(&self) -> bool {
        true
    }
}

impl Presentation for Race {
    fn name(&self, _: &Game, _: &[Shape]) -> Name {
        Name {
            title: t!("race"),
            detail: Phrase::List(vec![self.0.title(), self.0.game.time().into()]),
        }
    }

    fn card(&self, game: &Game, _: &Records) -> Card {
        let seconds = self.0.lead_of(game);
        let title = if seconds > 0.0 {
            t!("race-won")
        } else {
            t!("race-lost")
        };
        let totals = [
            (game.time().into(), t!("you")),
            (self.0.game.time().into(), self.0.title()),
            (lead(seconds), t!("race")),
        ];
        let offers = vec![Offer::play("ghost", t!("race-again"), NewGame::retry(game))];
        Card {
            title: Some(title),
            totals: Some(totals),
            offers,
            ..Card::default()
        }
    }

    fn ghost(&self) -> Option<&Ghost> {
        Some(&self.0)
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        Some((
            "ghost",
            if game.has_started() {
                lead(self.0.lead_of(game))
            } else {
                t!("race-start")
            },
        ))
    }
}
