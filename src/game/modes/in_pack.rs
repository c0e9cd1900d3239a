//! A level of a pack, for stars. The game has all that it needs of the level, and so outlives the pack.

use super::journey::{stars_of, stars_within_reach};
use super::{Card, Category, Clock, ModeRules, Offer, Presentation};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{Change, Game, ModeResult, NewGame, Outcome, Ranking, Records, Source};
use crate::i18n::t;
use crate::pack::{LevelKey, Pack, PackLevel};
use jiff::civil::Date;
use std::sync::Arc;
use std::time::Duration;

#[derive(Debug, Clone, PartialEq)]
pub struct InPack {
    /// The pack as it was when the game began, without its levels.
    pub pack: Arc<Pack>,
    pub level: Arc<PackLevel>,
    /// The level's place, from 1.
    pub number: usize,
    pub is_last: bool,
    /// Whether the player has turned time limits off. Stars then go by the help used.
    pub is_untimed: bool,
}

impl InPack {
    /// The level with this index, if the pack has one.
    pub fn of(pack: &Pack, index: usize, is_untimed: bool) -> Option<Self> {
        let without_levels = Pack {
            levels: Vec::new(),
            ..pack.clone()
        };
        Some(Self {
            pack: Arc::new(without_levels),
            level: Arc::new(pack.levels.get(index)?.clone()),
            number: index + 1,
            is_last: index + 1 == pack.levels.len(),
            is_untimed,
        })
    }

    pub fn new_game(&self) -> NewGame {
        let request = self.level.request.clone();
        if request.layout.slots.is_empty() {
            return NewGame::proved(self.clone(), request.layout.board, self.level.proof.clone());
        }
        NewGame::new(self.clone(), Source::Random(request))
    }

    pub fn key(&self) -> LevelKey {
        self.pack.key_of(&self.level)
    }

    fn stars(&self, game: &Game) -> Option<u8> {
        if self.is_untimed {
            return super::untimed::stars(game);
        }
        stars_of(game, self.level.star_times())
    }

    fn way_to_map(&self) -> Offer {
        Offer::PackMap(self.pack.id)
    }
}

impl ModeRules for InPack {
    fn category(&self) -> Option<Category> {
        Some(Category::Pack)
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        let level = self.key();
        let result = self
            .stars(game)
            .map(|stars| ModeResult::PackStars { level, stars });
        Outcome::of(game, today, result)
    }

    fn clock(&self, _: usize) -> Clock {
        match self.level.countdown() {
            Some(limit) if !self.is_untimed => Clock::countdown(limit),
            _ => Clock::Up,
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        (!self.is_untimed).then(|| Ranking::InPack(self.key()))
    }
}

impl Presentation for InPack {
    fn name(&self, _: &Game, _: &[Shape]) -> Name {
        names::level_in_pack(&self.pack, &self.level, self.number)
    }

    fn card(&self, game: &Game, _: &Records) -> Card {
        let stars = self.stars(game);
        let mut card = Card {
            stars,
            ..Card::default()
        };
        let again = Offer::play("restart", t!("daily-again"), self.new_game());
        if stars.is_none() {
            card.title = Some(t!("end-overtime"));
            card.offers = vec![again, self.way_to_map()];
        } else if self.is_last {
            card.title = Some(t!("end-pack"));
            card.offers = vec![self.way_to_map(), again];
        } else {
            card.title = Some(t!("end-level", level = self.number));
            card.offers = vec![Offer::LevelAfter(self.key()), self.way_to_map(), again];
        }
        let times = self.level.star_times();
        match stars {
            Some(1) if !self.is_untimed => card.notes.push(t!("end-two-stars", time = times.two)),
            Some(2) if !self.is_untimed => {
                card.notes.push(t!("end-three-stars", time = times.three));
            }
            _ => {}
        }
        card
    }

    fn board_title(&self, _: &[Shape]) -> Option<String> {
        (!self.level.name.is_empty()).then(|| self.level.name.clone())
    }

    fn scene(&self, _: &Game) -> u8 {
        self.pack.scene
    }

    fn skin(&self) -> Option<&str> {
        self.pack.skin.as_deref()
    }

    fn star_times(&self, game: &Game) -> Vec<Duration> {
        if self.is_untimed {
            return Vec::new();
        }
        stars_within_reach(game, self.level.star_times())
    }

    fn way_back(&self) -> Option<Offer> {
        Some(self.way_to_map())
    }
}
