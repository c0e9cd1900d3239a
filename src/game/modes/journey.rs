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

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Journey {
    /// From 1.
    pub level: u8,
}

impl Journey {
    /// `None` if there is no such level.
    pub fn new_game(level: u8) -> Option<NewGame> {
        let request = levels::level(level)?.request()?;
        Some(match request.layout.slots.is_empty() {
            true => NewGame::written(Self { level }, request.layout.board),
            false => NewGame::new(Self { level }, Source::Random(request)),
        })
    }

    /// The level, or first the lesson of a mechanic that is new there.
    pub fn begin(level: u8, records: &Records) -> Option<NewGame> {
        Self::go_on(level, None, records)
    }

    /// The same, with the lessons up to `taught` behind.
    pub(super) fn go_on(level: u8, taught: Option<Mechanic>, records: &Records) -> Option<NewGame> {
        let mechanics = |level: u8| {
            let layout = levels::level(level).and_then(levels::Level::layout);
            layout.map_or(Vec::new(), |layout| Mechanic::on(&layout.board).collect())
        };
        let is_met = |mechanic: &Mechanic| {
            records
                .stars
                .keys()
                .rev()
                .any(|&won| mechanics(won).contains(mechanic))
        };
        let lesson = mechanics(level)
            .into_iter()
            .find(|it| Some(*it) > taught && !is_met(it));
        lesson.map_or_else(
            || Self::new_game(level),
            |mechanic| MechanicLesson { mechanic, level }.new_game(),
        )
    }

    /// The way onto the side path that this level opens.
    fn fork(self, records: &Records) -> Option<Offer> {
        let chapter = levels::chapter_of(self.level);
        let first = *levels::beside(chapter)?.start();
        let is_new = self.level == levels::fork_of(chapter) && !records.stars.contains_key(&first);
        Some(Offer::play(
            levels::taught_beside(chapter)?.name(),
            names::side_path(chapter)?,
            Self::begin(first, records).filter(|_| is_new)?,
        ))
    }

    /// `None` unless the game was won in time.
    fn stars(self, game: &Game) -> Option<u8> {
        let level = levels::level(self.level)?;
        (game.board().is_won() && !game.is_overtime())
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
        levels::level(self.level).map_or(Clock::Up, |level| Clock::countdown(level.limit()))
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
        let (stars, next) = (
            self.stars(game),
            levels::after(self.level).and_then(|next| Self::begin(next, records)),
        );
        let is_end = stars.is_some() && self.level == levels::last_level();
        let is_on_side = levels::step_on_side(self.level).is_some();
        let offer = match next {
            _ if stars.is_none() => Offer::new_board(game).or_else(|| {
                Some(Offer::play(
                    "restart",
                    t!("daily-again"),
                    Self::new_game(self.level)?,
                ))
            }),
            _ if !is_on_side && self.level.is_multiple_of(levels::CHAPTER_LENGTH) => {
                Some(Offer::Postcard(levels::chapter_of(self.level)))
            }
            next => next.map(|next| Offer::play("next", t!("next-level"), next)),
        };
        let notes = [
            levels::all()
                .all(|(level, _)| records.stars.contains_key(&level))
                .then(|| t!("end-thanks")),
            stars.and_then(|got| self.next_star(got)),
            styles::next(records),
        ];
        Card {
            title: Some(match (is_end, is_on_side) {
                (true, _) => t!("end-journey"),
                (_, true) => t!("end-named", name = names::level(self.level).title),
                _ => t!("end-level", level = self.level),
            }),
            stars,
            totals: None,
            notes: notes.into_iter().flatten().collect(),
            offers: offer
                .into_iter()
                .chain(stars.and_then(|_| self.fork(records)))
                .chain(self.way_back())
                .collect(),
        }
    }

    /// A puzzle has no other.
    fn new_board(&self, _: &Game) -> Option<NewGame> {
        Self::new_game(self.level).filter(|new| !matches!(new.source, Source::Ready(_)))
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        let news = levels::level(self.level)?
            .news
            .clone()
            .filter(|_| game.is_ranked() && game.finish().is_none())?;
        Some(("book", Phrase::keyed(news)))
    }

    fn scene(&self, _: &Game) -> u8 {
        levels::chapter_of(self.level)
    }

    fn place_in_series(&self) -> u8 {
        self.level.saturating_sub(1)
    }

    fn star_times(&self, game: &Game) -> Vec<Duration> {
        let times = levels::level(self.level)
            .into_iter()
            .flat_map(levels::Level::star_times);
        times
            .take(if game.help().any() || game.is_retry {
                1
            } else {
                2
            })
            .collect()
    }

    fn way_back(&self) -> Option<Offer> {
        Some(Offer::Menu {
            label: t!("journey-map"),
            category: Category::Journey,
        })
    }
}
