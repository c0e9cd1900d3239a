//! Free play: any board, with a table of best times for each sort.

use super::{Card, Category, Clock, ModeRules, Offer, Presentation};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{BoardSetup, Change, Game, NewGame, Outcome, Ranking, Records, Source};
use crate::rules::Layout;
use jiff::civil::Date;

/// A board of Free play.
#[derive(Debug, Clone, PartialEq)]
pub struct Free {
    pub setup: BoardSetup,
    /// Whether the player chose the seed.
    pub is_seeded: bool,
}

impl Free {
    /// A game on a board of this sort, dealt on `layout` with a fresh seed.
    pub fn new_game(setup: BoardSetup, layout: Layout) -> NewGame {
        let source = Source::Random(setup.request(layout));
        let mode = Self {
            setup,
            is_seeded: false,
        };
        NewGame::new(mode, source)
    }
}

impl ModeRules for Free {
    fn category(&self) -> Option<Category> {
        Some(Category::Free)
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        Outcome::of(game, today, None)
    }

    fn clock(&self, pairs: usize) -> Clock {
        match self.setup.limit(pairs) {
            Some(limit) => Clock::countdown(limit),
            None => Clock::Up,
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        Some(Ranking::Free(self.setup.clone()))
    }

    fn is_repeatable(&self) -> bool {
        self.is_seeded
    }
}

impl Presentation for Free {
    fn name(&self, _: &Game, shapes: &[Shape]) -> Name {
        names::setup(&self.setup, shapes)
    }

    fn card(&self, game: &Game, _: &Records) -> Card {
        Card::offering(Offer::new_board(game))
    }

    fn new_board(&self, game: &Game) -> Option<NewGame> {
        let layout = Layout::outline_of(game.history().start());
        Some(Self::new_game(self.setup.clone(), layout))
    }
}
