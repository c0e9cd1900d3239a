//! Free play: any board, with a table of best times for each sort.

use super::{Card, Category, Clock, ModeRules, Offer, Presentation};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{BoardSetup, Change, Game, NewGame, Outcome, Ranking, Records, Source};
use crate::rules::Layout;
use jiff::civil::Date;

#[derive(Debug, Clone, PartialEq)]
pub struct Free {
    pub setup: BoardSetup,
    /// Whether the player chose the seed.
    pub is_seeded: bool,
}

impl Free {
    pub fn new_game(setup: BoardSetup, layout: Layout) -> NewGame {
        let source = Source::Random(setup.request(layout));
        NewGame::new(
            Self {
                setup,
                is_seeded: false,
            },
            source,
        )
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
        self.setup.limit(pairs).map_or(Clock::Up, Clock::countdown)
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
        Card {
            offers: Vec::from_iter(Offer::new_board(game)),
            ..Card::default()
        }
    }

    fn new_board(&self, game: &Game) -> Option<NewGame> {
        Some(Self::new_game(
            self.setup.clone(),
            Layout::outline_of(game.history().start()),
        ))
    }
}
