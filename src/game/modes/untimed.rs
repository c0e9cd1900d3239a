//! A level of the Journey with no countdown. Its stars go by the help used, and its time enters no table.

use super::{Card, Category, Journey, ModeRules, Offer, Presentation};
use crate::game::names::Name;
use crate::game::shapes::Shape;
use crate::game::{Change, Game, NewGame, Outcome, Records, Seal, levels};
use crate::i18n::{Phrase, t};
use jiff::civil::Date;

/// This level of the Journey, played without its countdown.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Untimed(pub Journey);

impl Untimed {
    /// The same level with its countdown, which answers whatever does not depend on time.
    fn journey(self) -> Journey {
        let Self(journey) = self;
        journey
    }
}

/// The stars of a won game: a second for using no shuffle, and a third for a first try without help.
///
/// A puzzle has no shuffle. There the second star is lost by watching the answer, which is a hint.
pub(super) fn stars(game: &Game) -> Option<u8> {
    if !game.board().is_won() {
        return None;
    }
    let mut stars = 1;
    let is_puzzle = game.rules().level().is_some_and(levels::is_puzzle);
    let has_seen_answer = is_puzzle && game.help().hints > 0;
    if game.help().shuffles == 0 && !has_seen_answer {
        stars += 1;
    }
    if !game.is_helped_or_retry() {
        stars += 1;
    }
    Some(stars)
}

impl ModeRules for Untimed {
    fn category(&self) -> Option<Category> {
        self.journey().category()
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        let result = stars(game).map(|stars| self.journey().cleared(stars, game));
        Outcome::of(game, today, result)
    }

    fn level(&self) -> Option<u8> {
        self.journey().level()
    }
}

impl Presentation for Untimed {
    fn name(&self, game: &Game, shapes: &[Shape]) -> Name {
        self.journey().name(game, shapes)
    }

    fn card(&self, game: &Game, records: &Records) -> Card {
        Card {
            stars: stars(game),
            notes: Vec::new(),
            ..self.journey().card(game, records)
        }
    }

    fn new_board(&self, game: &Game) -> Option<NewGame> {
        self.journey().new_board(game)
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        if game.has_started() {
            return self.journey().seal_remark(game);
        }
        Some(("clock", t!("status-untimed")))
    }

    fn seal(&self) -> Option<Seal> {
        self.journey().seal()
    }

    fn scene(&self, game: &Game) -> u8 {
        self.journey().scene(game)
    }

    fn place_in_series(&self) -> u8 {
        self.journey().place_in_series()
    }

    fn shape(&self) -> Option<String> {
        self.journey().shape()
    }

    fn way_back(&self) -> Option<Offer> {
        self.journey().way_back()
    }
}
