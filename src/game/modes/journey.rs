//! The Journey: levels in order, each against a countdown, for stars.

use super::{Card, Category, Clock, MechanicLesson, ModeRules, Offer, Presentation};
use crate::game::names::{self, Name};
use crate::game::rewards::styles;
use crate::game::shapes::Shape;
use crate::game::{Change, Game, ModeResult, NewGame, Outcome, Ranking, Records, Source, levels};
use crate::i18n::{Phrase, t};
use crate::rules::Mechanic;
use jiff::civil::Date;
use std::time::Duration;

/// A level of the Journey.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Journey {
    /// The number of the level, where 1 is first.
    pub level: u8,
}

impl Journey {
    /// A game of a level, or `None` if there is no such level.
    pub fn new_game(level: u8) -> Option<NewGame> {
        let request = levels::level(level)?.request()?;
        let mode = Self { level };
        let is_puzzle = request.layout.slots.is_empty();
        if is_puzzle {
            return Some(NewGame::written(mode, request.layout.board));
        }
        Some(NewGame::new(mode, Source::Random(request)))
    }

    /// A game of a level, or first the lesson of a mechanic there that is new to the player.
    pub fn begin(level: u8, records: &Records) -> Option<NewGame> {
        Self::begin_after_lesson(level, None, records)
    }

    /// What [`Self::begin`] leads to once the lessons up to `last_taught` are over.
    ///
    /// A level's lessons come in the order of [`Mechanic`].
    pub(super) fn begin_after_lesson(
        level: u8,
        last_taught: Option<Mechanic>,
        records: &Records,
    ) -> Option<NewGame> {
        for mechanic in mechanics_of(level) {
            let is_taught = last_taught.is_some_and(|last| mechanic <= last);
            if !is_taught && !has_met(mechanic, records) {
                return MechanicLesson { mechanic, level }.new_game();
            }
        }
        Self::new_game(level)
    }

    /// The stars that `game` has earned, or `None` unless it was won in time.
    fn stars(self, game: &Game) -> Option<u8> {
        let level = levels::level(self.level)?;
        if !game.board().is_won() || game.is_overtime() {
            return None;
        }
        Some(level.stars(game.time(), game.is_helped_or_retry()))
    }

    fn is_on_side_path(self) -> bool {
        levels::step_on_side(self.level).is_some()
    }

    fn card_title(self, is_won: bool) -> Phrase {
        if is_won && self.level == levels::last_level() {
            t!("end-journey")
        } else if self.is_on_side_path() {
            t!("end-named", name = names::level(self.level).title)
        } else {
            t!("end-level", level = self.level)
        }
    }

    fn card_notes(self, stars: Option<u8>, records: &Records) -> Vec<Phrase> {
        let mut notes = Vec::new();
        let has_cleared_all = levels::all().all(|(level, _)| records.has_cleared(level));
        if has_cleared_all {
            notes.push(t!("end-thanks"));
        }
        if let Some(stars) = stars
            && let Some(next_star) = self.next_star_note(stars)
        {
            notes.push(next_star);
        }
        if let Some(next_style) = styles::next(records) {
            notes.push(next_style);
        }
        notes
    }

    /// Says what it takes to earn one star more than `stars`.
    fn next_star_note(self, stars: u8) -> Option<Phrase> {
        let [two_stars, three_stars] = levels::level(self.level)?.star_times();
        match stars {
            1 => Some(t!("end-two-stars", time = two_stars)),
            2 => Some(t!("end-three-stars", time = three_stars)),
            _ => None,
        }
    }

    fn card_offers(self, is_won: bool, game: &Game, records: &Records) -> Vec<Offer> {
        let mut offers = Vec::new();
        if is_won {
            if let Some(onward) = self.onward_offer(records) {
                offers.push(onward);
            }
            if let Some(side_path) = self.side_path_offer(records) {
                offers.push(side_path);
            }
        } else if let Some(another_try) = self.another_try_offer(game) {
            offers.push(another_try);
        }
        if let Some(way_back) = self.way_back() {
            offers.push(way_back);
        }
        offers
    }

    /// The way on from a win: the postcard at the end of a chapter, or else the next level.
    fn onward_offer(self, records: &Records) -> Option<Offer> {
        let ends_chapter =
            !self.is_on_side_path() && self.level.is_multiple_of(levels::CHAPTER_LENGTH);
        if ends_chapter {
            return Some(Offer::Postcard(levels::chapter_of(self.level)));
        }
        let next_level = levels::after(self.level)?;
        let next = Self::begin(next_level, records)?;
        Some(Offer::play("next", t!("next-level"), next))
    }

    /// The way onto the side path that this level opens, until its first level is cleared.
    fn side_path_offer(self, records: &Records) -> Option<Offer> {
        let chapter = levels::chapter_of(self.level);
        let first_level = *levels::beside(chapter)?.start();
        if self.level != levels::fork_of(chapter) || records.has_cleared(first_level) {
            return None;
        }
        let icon = levels::taught_beside(chapter)?.name();
        let label = names::side_path(chapter)?;
        let first = Self::begin(first_level, records)?;
        Some(Offer::play(icon, label, first))
    }

    /// Another try at the level: on a new board, or on the same one if it is a puzzle.
    fn another_try_offer(self, game: &Game) -> Option<Offer> {
        if let Some(new_board) = Offer::new_board(game) {
            return Some(new_board);
        }
        let same_board = Self::new_game(self.level)?;
        Some(Offer::play("restart", t!("daily-again"), same_board))
    }
}

/// The mechanics on a level's board.
fn mechanics_of(level: u8) -> Vec<Mechanic> {
    let Some(layout) = levels::level(level).and_then(levels::Level::layout) else {
        return Vec::new();
    };
    Mechanic::on(&layout.board).collect()
}

/// Whether the player has cleared a level that has this mechanic.
fn has_met(mechanic: Mechanic, records: &Records) -> bool {
    // The early levels have no mechanics, so the search begins with the last.
    let mut cleared = records.stars.keys().rev();
    cleared.any(|&level| mechanics_of(level).contains(&mechanic))
}

impl ModeRules for Journey {
    fn category(&self) -> Option<Category> {
        Some(Category::Journey)
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        let stars = self.stars(game).map(|stars| ModeResult::Stars {
            level: self.level,
            stars,
        });
        Outcome::of(game, today, stars)
    }

    fn clock(&self, _: usize) -> Clock {
        match levels::level(self.level) {
            Some(level) => Clock::countdown(level.limit()),
            None => Clock::Up,
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        Some(Ranking::Level(self.level))
    }

    fn level(&self) -> Option<u8> {
        Some(self.level)
    }
}

impl Presentation for Journey {
    fn name(&self, _: &Game, _: &[Shape]) -> Name {
        names::level(self.level)
    }

    fn card(&self, game: &Game, records: &Records) -> Card {
        let stars = self.stars(game);
        let is_won = stars.is_some();
        Card {
            title: Some(self.card_title(is_won)),
            stars,
            totals: None,
            notes: self.card_notes(stars, records),
            offers: self.card_offers(is_won, game, records),
        }
    }

    fn new_board(&self, _: &Game) -> Option<NewGame> {
        let new_game = Self::new_game(self.level)?;
        // A puzzle has only the one board.
        if matches!(new_game.source, Source::Ready(_)) {
            return None;
        }
        Some(new_game)
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        if !game.is_ranked() || game.finish().is_some() {
            return None;
        }
        let level = levels::level(self.level)?;
        let news = level.news.clone()?;
        Some(("book", Phrase::keyed(news)))
    }

    fn scene(&self, _: &Game) -> u8 {
        levels::chapter_of(self.level)
    }

    fn place_in_series(&self) -> u8 {
        self.level.saturating_sub(1)
    }

    fn star_times(&self, game: &Game) -> Vec<Duration> {
        let Some(level) = levels::level(self.level) else {
            return Vec::new();
        };
        let [two_stars, three_stars] = level.star_times();
        if game.is_helped_or_retry() {
            vec![two_stars]
        } else {
            vec![two_stars, three_stars]
        }
    }

    fn way_back(&self) -> Option<Offer> {
        Some(Offer::Menu {
            label: t!("journey-map"),
            category: Category::Journey,
        })
    }
}
