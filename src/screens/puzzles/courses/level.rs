//! One of the Journey's fixed puzzles. Its game is saved and counted as that of any level.

use super::Course;
use crate::game::modes::Card;
use crate::game::{Category, Game, names};
use crate::i18n::Phrase;
use crate::puzzles::Puzzle;
use crate::screens::{Action, Context, Route, World};

pub struct Level {
    pub number: u8,
}

impl Course for Level {
    fn title(&self) -> Phrase {
        names::level(self.number).title
    }

    fn next_puzzle(&mut self, _: &mut Context<'_>) -> Option<Puzzle> {
        None
    }

    fn card(&self, game: &Game, world: World<'_>) -> Card {
        let mut card = game.presentation().card(game, world.records());
        let rewards = world.profile.new_rewards(game.id);
        card.notes.splice(..0, rewards.iter().cloned());
        card
    }

    fn way_back(&self, game: &Game) -> Action {
        Action::Go(Route::menu(Category::Journey, Some(game)))
    }
}
