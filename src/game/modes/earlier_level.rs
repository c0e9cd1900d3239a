//! A game that was saved on a level's earlier board. It is played to its end by the clock it had.

use super::journey::{stars_of, stars_within_reach};
use super::{Card, Category, Clock, Journey, ModeRules, Offer, Presentation};
use crate::game::levels::{self, EarlierClock, StarTimes};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{Change, Game, NewGame, Outcome, Ranking, Records};
use jiff::civil::Date;
use std::time::Duration;

/// This level of the Journey, as it was before it was revised.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EarlierLevel(pub Journey);

impl EarlierLevel {
    /// The level as it is now, which answers whatever does not depend on the board.
    fn journey(self) -> Journey {
        let Self(journey) = self;
        journey
    }

    fn earlier_clock(self) -> Option<EarlierClock> {
        levels::level(self.journey().level)?.earlier
    }

    fn star_times_in(self, game: &Game) -> Option<StarTimes> {
        Some(self.earlier_clock()?.star_times(game.history().start()))
    }
}

impl ModeRules for EarlierLevel {
    fn category(&self) -> Option<Category> {
        self.journey().category()
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        let stars = self
            .star_times_in(game)
            .and_then(|times| stars_of(game, times));
        let result = stars.map(|stars| self.journey().cleared(stars, game));
        Outcome::of(game, today, result)
    }

    fn clock(&self, _: usize) -> Clock {
        match self.earlier_clock() {
            Some(clock) => Clock::countdown(Duration::from_secs(clock.limit)),
            None => Clock::Up,
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        Some(Ranking::EarlierLevel(self.journey().level))
    }

    fn level(&self) -> Option<u8> {
        self.journey().level()
    }
}

impl Presentation for EarlierLevel {
    fn name(&self, _: &Game, shapes: &[Shape]) -> Name {
        names::ranking(&Ranking::EarlierLevel(self.journey().level), shapes, &[])
    }

    fn card(&self, game: &Game, records: &Records) -> Card {
        self.journey()
            .card_with(self.star_times_in(game), game, records)
    }

    fn new_board(&self, game: &Game) -> Option<NewGame> {
        self.journey().new_board(game)
    }

    fn scene(&self, game: &Game) -> u8 {
        self.journey().scene(game)
    }

    fn place_in_series(&self) -> u8 {
        self.journey().place_in_series()
    }

    fn star_times(&self, game: &Game) -> Vec<Duration> {
        match self.star_times_in(game) {
            Some(times) => stars_within_reach(game, times),
            None => Vec::new(),
        }
    }

    fn way_back(&self) -> Option<Offer> {
        self.journey().way_back()
    }
}
