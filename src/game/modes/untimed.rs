//! A level of the Journey with no countdown. Its stars go by the help used, and its time enters no table.

use super::{Card, Category, Journey, ModeRules, Offer, Presentation};
use crate::game::names::Name;
use crate::game::rewards::styles;
use crate::game::shapes::Shape;
use crate::game::{Change, Game, ModeResult, NewGame, Outcome, Records};
use crate::i18n::{Phrase, t};
use jiff::civil::Date;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Untimed(pub Journey);

fn stars(game: &Game) -> Option<u8> {
    game.board().is_won().then(|| {
        1 + u8::from(game.help().shuffles == 0) + u8::from(!game.help().any() && !game.is_retry)
    })
}

impl ModeRules for Untimed {
    fn category(&self) -> Option<Category> {
        self.0.category()
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        Outcome::of(
            game,
            today,
            stars(game).map(|stars| ModeResult::Stars {
                level: self.0.level,
                stars,
            }),
        )
    }

    fn level(&self) -> Option<u8> {
        self.0.level()
    }
}

impl Presentation for Untimed {
    fn name(&self, game: &Game, shapes: &[Shape]) -> Name {
        self.0.name(game, shapes)
    }

    fn card(&self, game: &Game, records: &Records) -> Card {
        Card {
            stars: stars(game),
            notes: Vec::from_iter(styles::next(records)),
            ..self.0.card(game, records)
        }
    }

    fn new_board(&self, game: &Game) -> Option<NewGame> {
        self.0.new_board(game)
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        Some(("clock", t!("status-untimed"))).filter(|_| !game.has_started())
    }

    fn scene(&self, game: &Game) -> u8 {
        self.0.scene(game)
    }

    fn place_in_series(&self) -> u8 {
        self.0.place_in_series()
    }

    fn shape(&self) -> Option<String> {
        self.0.shape()
    }

    fn way_back(&self) -> Option<Offer> {
        self.0.way_back()
    }
}
