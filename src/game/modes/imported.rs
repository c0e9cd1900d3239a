//! A board that the player pasted, dropped or named. It could be anything, so it counts for nothing.

use super::{Card, Category, ModeRules, Offer, Presentation};
use crate::deal::{Difficulty, Request, Variety};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{Change, Game, NewGame, Records, Settings, Source};
use crate::i18n::{shortened, t};
use crate::rules::Layout;
use jiff::civil::Date;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Imported {
    pub name: Option<String>,
}

impl Imported {
    /// Slots are dealt as Free play would deal them.
    pub fn new_game(self, layout: Layout, settings: &Settings) -> NewGame {
        if layout.slots.is_empty() {
            return NewGame::written(self, layout.board);
        }
        let variety = Variety::at_least_copies(settings.copies.into(), layout.tile_count());
        let request = Request {
            layout,
            variety,
            difficulty: settings.difficulty,
            seed: 0,
        };
        NewGame::new(self, Source::Random(request))
    }
}

impl ModeRules for Imported {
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

impl Presentation for Imported {
    fn name(&self, game: &Game, _: &[Shape]) -> Name {
        let title = self.name.as_ref().map(|name| shortened(name, 24).into());
        Name {
            title: title.unwrap_or(t!("own-board")),
            detail: names::shift(game.board().shift()),
        }
    }

    fn card(&self, game: &Game, _: &Records) -> Card {
        Card {
            offers: Vec::from_iter(Offer::new_board(game)),
            ..Card::default()
        }
    }

    fn new_board(&self, game: &Game) -> Option<NewGame> {
        let start = game.history().start();
        let kinds = start
            .kind_counts()
            .iter()
            .filter(|&&count| count > 0)
            .count();
        let (layout, variety) = (Layout::outline_of(start), Variety::Kinds(kinds));
        let request = Request {
            layout,
            variety,
            difficulty: Difficulty::Normal,
            seed: 0,
        };
        Some(NewGame::new(self.clone(), Source::Random(request)))
    }
}
