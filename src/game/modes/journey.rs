//! The Journey: levels along a road that forks, each against a countdown, for stars and a seal.

use super::{Card, Category, Clock, MechanicLesson, ModeRules, Offer, Presentation};
use crate::game::levels::StarTimes;
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{
    Change, Game, ModeResult, NewGame, Outcome, Ranking, Records, Seal, Source, TakenPair, levels,
};
use crate::i18n::{Phrase, t};
use crate::rules::{Mechanic, Shift};
use jiff::civil::Date;
use std::time::Duration;

/// Each time that a chain has grown by so many pairs, it earns [`CHAIN_BONUS`].
pub const LINKS_FOR_BONUS: u16 = 5;
/// It is added to the countdown, and to the times for the stars.
pub const CHAIN_BONUS: Duration = Duration::from_secs(3);
/// A level's news and rules are explained until so many pairs are taken. Then its seal has the line.
const PAIRS_WITH_RULES: usize = 8;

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
        Some(NewGame::new(mode, Source::Level(request)))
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

    /// The times for the stars, with what the chains of `game` have added.
    fn star_times_in(self, game: &Game) -> Option<StarTimes> {
        let level = levels::level(self.level)?;
        Some(level.star_times().later_by(game.time_gained()))
    }

    /// What the records learn of a win with these stars.
    pub(super) fn cleared(self, stars: u8, game: &Game) -> ModeResult {
        let seal = game.presentation().seal();
        ModeResult::Stars {
            level: self.level,
            stars,
            has_seal: seal.is_some_and(|seal| seal.is_done(game)),
        }
    }

    /// The line on the level's seal, unless that is out of reach or the rules need the line.
    pub(super) fn seal_remark(self, game: &Game) -> Option<(&'static str, Phrase)> {
        let has_rules = game.board().is_special() || game.board().shift() != Shift::None;
        if has_rules && game.has_started() && game.pairs_taken() < PAIRS_WITH_RULES {
            return None;
        }
        Some(("seal", self.seal()?.task_so_far(game)?))
    }

    /// The card of a game whose stars go by `times`.
    pub(super) fn card_with(
        self,
        times: Option<StarTimes>,
        game: &Game,
        records: &Records,
    ) -> Card {
        let stars = times.and_then(|times| stars_of(game, times));
        let is_won = stars.is_some();
        let mut card = Card {
            title: Some(self.card_title(is_won)),
            stars,
            offers: self.card_offers(is_won, game, records),
            ..Card::default()
        };
        if game.is_overtime() {
            card.notes.push(t!("end-overtime-note"));
            return card;
        }
        if levels::all().all(|(level, _)| records.has_cleared(level)) {
            card.notes.push(t!("end-thanks"));
        }
        if let Some(times) = times {
            match stars {
                Some(1) => card.notes.push(t!("end-two-stars", time = times.two)),
                Some(2) => card.notes.push(t!("end-three-stars", time = times.three)),
                _ => {}
            }
        }
        card
    }

    fn is_on_side_path(self) -> bool {
        levels::step_on_side(self.level).is_some()
    }

    fn card_title(self, is_won_in_time: bool) -> Phrase {
        if !is_won_in_time {
            t!("end-overtime")
        } else if self.level == levels::last_level() {
            t!("end-journey")
        } else if self.is_on_side_path() {
            t!("end-named", name = names::level(self.level).title)
        } else {
            t!("end-level", level = self.level)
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

/// The stars that `game` has earned, or `None` unless it was won in time.
pub(super) fn stars_of(game: &Game, times: StarTimes) -> Option<u8> {
    if !game.board().is_won() || game.is_overtime() {
        return None;
    }
    Some(times.stars(game.time(), game.is_helped_or_retry()))
}

/// The times of the stars that `game` can still earn, for its time bar.
pub(super) fn stars_within_reach(game: &Game, times: StarTimes) -> Vec<Duration> {
    if game.is_helped_or_retry() {
        vec![times.two]
    } else {
        vec![times.two, times.three]
    }
}

/// The mechanics on a level's board.
fn mechanics_of(level: u8) -> Vec<Mechanic> {
    let Some(layout) = levels::level(level).and_then(levels::Level::layout) else {
        return Vec::new();
    };
    Mechanic::on(&layout.board).collect()
}

/// Whether the player has cleared a board that has this mechanic.
fn has_met(mechanic: Mechanic, records: &Records) -> bool {
    records.stars.keys().any(|&level| {
        // A revised level may have been cleared when it had other mechanics.
        let has_times = |ranking| !records.times(&ranking).is_empty();
        let is_from_earlier_board =
            has_times(Ranking::EarlierLevel(level)) && !has_times(Ranking::Level(level));
        !is_from_earlier_board && mechanics_of(level).contains(&mechanic)
    })
}

impl ModeRules for Journey {
    fn category(&self) -> Option<Category> {
        Some(Category::Journey)
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        let stars = self
            .star_times_in(game)
            .and_then(|times| stars_of(game, times));
        Outcome::of(game, today, stars.map(|stars| self.cleared(stars, game)))
    }

    fn time_gained_by_pair(&self, pair: TakenPair) -> Duration {
        if pair.chain > 0 && pair.chain.is_multiple_of(LINKS_FOR_BONUS) {
            CHAIN_BONUS
        } else {
            Duration::ZERO
        }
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
        self.card_with(self.star_times_in(game), game, records)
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
        if let Some(news) = &levels::level(self.level)?.news
            && game.pairs_taken() < PAIRS_WITH_RULES
        {
            return Some(("book", Phrase::keyed(news.clone())));
        }
        self.seal_remark(game)
    }

    fn seal(&self) -> Option<Seal> {
        levels::level(self.level)?.seal
    }

    fn scene(&self, _: &Game) -> u8 {
        levels::chapter_of(self.level)
    }

    fn place_in_series(&self) -> u8 {
        self.level.saturating_sub(1)
    }

    fn star_times(&self, game: &Game) -> Vec<Duration> {
        match self.star_times_in(game) {
            Some(times) => stars_within_reach(game, times),
            None => Vec::new(),
        }
    }

    fn way_back(&self) -> Option<Offer> {
        Some(Offer::Menu {
            label: t!("journey-map"),
            category: Category::Journey,
        })
    }
}
