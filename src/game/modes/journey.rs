//! The Journey: levels in order, each against a countdown, for stars.

use super::{Card, Category, Clock, Offer, Rules};
use crate::game::names::{self, Name};
use crate::game::{Change, Game, ModeResult, NewGame, Outcome, Ranking, Records, Source};
use crate::game::{levels, rewards::styles, shapes::Shape};
use crate::i18n::{Phrase, t};
use jiff::civil::Date;
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Journey {
    /// From 1.
    pub level: u8,
}

impl Journey {
    /// `None` if there is no such level.
    pub fn new_game(level: u8) -> Option<NewGame> {
        Some(NewGame::new(Self { level }, Source::Random(levels::level(level)?.request()?)))
    }

    /// `None` unless the game was won in time.
    fn stars(self, game: &Game) -> Option<u8> {
        let level = levels::level(self.level)?;
        (game.board().is_cleared() && !game.is_overtime())
            .then(|| level.stars(game.time(), game.help().any() || game.is_retry))
    }

    fn next_star(self, stars: u8) -> Option<Phrase> {
        let [two, three] = levels::level(self.level)?.star_times();
        match stars {
            1 => Some(t!("end-two-stars", time = two)),
            2 => Some(t!("end-three-stars", time = three)),
            _ => None,
        }
    }
}

impl Rules for Journey {
    fn category(&self) -> Option<Category> {
        Some(Category::Journey)
    }

    fn name(&self, _: &Game, _: &[Shape]) -> Name {
        names::level(self.level)
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        let stars = self.stars(game).map(|stars| ModeResult::Stars { level: self.level, stars });
        Outcome::of(game, today, stars)
    }

    fn card(&self, game: &Game, records: &Records) -> Card {
        let (stars, next) = (self.stars(game), self.level.checked_add(1).and_then(Self::new_game));
        let is_end = stars.is_some() && next.is_none();
        let offer = match next {
            _ if stars.is_none() => Offer::new_board(game),
            _ if self.level.is_multiple_of(levels::CHAPTER_LENGTH) => {
                Some(Offer::Postcard(levels::chapter_of(self.level)))
            }
            next => next.map(|next| Offer::play("next", t!("next-level"), next)),
        };
        let notes = [
            is_end.then(|| t!("end-thanks")),
            stars.and_then(|got| self.next_star(got)),
            styles::next(records),
        ];
        Card {
            title: Some(if is_end {
                t!("end-journey")
            } else {
                t!("end-level", level = self.level)
            }),
            stars,
            totals: None,
            notes: notes.into_iter().flatten().collect(),
            offers: offer.into_iter().chain(self.way_back()).collect(),
        }
    }

    fn clock(&self, _: usize) -> Clock {
        levels::level(self.level).map_or(Clock::Up, |level| Clock::countdown(level.limit()))
    }

    fn ranking(&self) -> Option<Ranking> {
        Some(Ranking::Level(self.level))
    }

    fn new_board(&self, _: &Game) -> Option<NewGame> {
        Self::new_game(self.level)
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        let news = levels::level(self.level)?.news.clone().filter(|_| game.is_ranked())?;
        Some(("book", Phrase::keyed(news)))
    }

    fn scene(&self, _: &Game) -> u8 {
        levels::chapter_of(self.level)
    }

    fn place_in_series(&self) -> u8 {
        self.level.saturating_sub(1)
    }

    fn star_times(&self, game: &Game) -> Vec<Duration> {
        let times = levels::level(self.level).into_iter().flat_map(levels::Level::star_times);
        times.take(if game.help().any() || game.is_retry { 1 } else { 2 }).collect()
    }

    fn way_back(&self) -> Option<Offer> {
        Some(Offer::Menu { label: t!("journey-map"), category: Category::Journey })
    }
}
