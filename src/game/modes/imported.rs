//! A board that the player pasted, dropped or named. It could be anything, so it counts for nothing.

use super::{Card, Category, ModeRules, Offer, Presentation};
use crate::deal::{Difficulty, Request, Variety};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{Change, Game, NewGame, Records, Settings, Source};
use crate::i18n::{shortened, t};
use crate::rules::Layout;
use jiff::civil::Date;

/// A board's name is shortened to this length.
const LONGEST_NAME: usize = 24;

/// A board that the player brought.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Imported {
    /// What the board calls itself, if anything.
    pub name: Option<String>,
}

impl Imported {
    /// A game on `layout`. Its slots, if it has any, are dealt as Free play would deal them.
    pub fn new_game(self, layout: Layout, settings: &Settings, most_kinds: usize) -> NewGame {
        if layout.slots.is_empty() {
            return NewGame::written(self, layout.board);
        }
        let variety = settings.variety(layout.tile_count(), most_kinds);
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
        let title = if let Some(name) = &self.name {
            shortened(name, LONGEST_NAME).into()
        } else {
            t!("own-board")
        };
        Name {
            title,
            detail: names::shift(game.board().shift()),
        }
    }

    fn board_title(&self, _: &[Shape]) -> Option<String> {
        self.name.clone()
    }

    fn card(&self, game: &Game, _: &Records) -> Card {
        Card::offering(Offer::new_board(game))
    }

    fn new_board(&self, game: &Game) -> Option<NewGame> {
        let start = game.history().start();
        let kind_counts = start.kind_counts();
        let kinds = kind_counts.iter().filter(|&&count| count > 0).count();
        let request = Request {
            layout: Layout::outline_of(start),
            variety: Variety::Kinds(kinds),
            difficulty: Difficulty::Normal,
            seed: 0,
        };
        Some(NewGame::new(self.clone(), Source::Random(request)))
    }
}
