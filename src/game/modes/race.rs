//! A board raced against a ghost. Somebody has seen it before, so it enters no table.

use super::{Card, Category, ModeRules, Offer, Presentation};
use crate::game::names::Name;
use crate::game::shapes::Shape;
use crate::game::{Change, Game, Ghost, Mode, NewGame, Records};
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

/// A player's name, with a note if their game was not their first on the board.
pub fn marked(name: Phrase, is_retry: bool) -> Phrase {
    if is_retry {
        t!("race-retry", name = name)
    } else {
        name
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
            title: ghost.board_title.clone().map_or(t!("race"), Phrase::from),
            detail: Phrase::List(vec![
                marked(ghost.title(), ghost.game.is_retry),
                ghost.game.time().into(),
            ]),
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
            (game.time().into(), marked(t!("you"), game.is_retry)),
            (
                ghost.game.time().into(),
                marked(ghost.title(), ghost.game.is_retry),
            ),
            (lead(seconds), t!("race")),
        ];
        let mut offers = vec![Offer::play("ghost", t!("race-again"), NewGame::retry(game))];
        if ghost.challenger().is_some() {
            offers.push(Offer::Challenges);
        }
        Card {
            title: Some(title),
            totals: Some(totals),
            offers,
            ..Card::default()
        }
    }

    fn board_title(&self, _: &[Shape]) -> Option<String> {
        let Self(ghost) = self;
        ghost.board_title.clone()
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

/// Whether `game` is a challenge that has yet to begin. Its tiles are hidden until then, so that
/// nobody can plan with the clock stopped.
pub fn is_under_cover(game: &Game) -> bool {
    is_challenge(game.mode()) && !game.has_started()
}

pub fn is_challenge(mode: &Mode) -> bool {
    mode.presentation()
        .ghost()
        .is_some_and(|ghost| ghost.challenger().is_some())
}
