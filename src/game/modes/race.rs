//! A board raced against a ghost. Somebody has seen it before, so it enters no table.

use super::{Card, Category, ModeRules, Offer, Presentation};
use crate::game::names::Name;
use crate::game::shapes::Shape;
use crate::game::{Change, Game, Ghost, NewGame, Records};
use crate::i18n::{Phrase, t};
use crate::rules::Board;
use jiff::civil::Date;
use std::sync::Arc;

/// A race against this ghost, on the board that it played.
#[derive(Debug, Clone, PartialEq)]
pub struct Race(pub Arc<Ghost>);

impl Race {
    /// A game on the board that `ghost` began with.
    pub fn new_game(ghost: Ghost) -> NewGame {
        let board = Board::clone(ghost.game.history().start());
        NewGame::written(Self(ghost.into()), board)
    }
}

/// Says by how many seconds the player is ahead, or behind if they are negative.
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
        let Self(ghost) = self;
        Name {
            title: t!("race"),
            detail: Phrase::List(vec![ghost.title(), ghost.game.time().into()]),
        }
    }

    fn card(&self, game: &Game, _: &Records) -> Card {
        let Self(ghost) = self;
        let seconds = ghost.lead_of(game);
        let title = if seconds > 0.0 {
            t!("race-won")
        } else {
            t!("race-lost")
        };
        let totals = [
            (game.time().into(), t!("you")),
            (ghost.game.time().into(), ghost.title()),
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
        let Self(ghost) = self;
        Some(ghost)
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        let Self(ghost) = self;
        let words = if game.has_started() {
            lead(ghost.lead_of(game))
        } else {
            t!("race-start")
        };
        Some(("ghost", words))
    }
}
