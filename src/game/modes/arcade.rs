//! The classic run: eleven boards against a draining bar, for points.

use super::{Card, Category, Clock, DeadEnd, Figures, ModeRules, Offer, Presentation};
use crate::deal::{Difficulty, Request, Variety};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{
    Change, Finish, Game, ModeResult, NewGame, Outcome, Prices, Records, Source, levels,
};
use crate::i18n::{Phrase, t};
use crate::rules::{Layout, Shift, Size};
use jiff::civil::Date;
use std::time::Duration;

/// The sizes of a run, each with its number of kinds.
pub const BOARDS: [(Size, u8); 4] = [
    (Size::clamped(12, 7), 21),
    (Size::clamped(14, 8), 28),
    (Size::clamped(16, 9), 36),
    (Size::clamped(18, 10), 42),
];

pub const LEVELS: [Shift; 11] = [
    Shift::None,
    Shift::Down,
    Shift::Left,
    Shift::SplitVertical,
    Shift::SplitHorizontal,
    Shift::JoinVertical,
    Shift::JoinHorizontal,
    Shift::ShearRows,
    Shift::ShearColumns,
    Shift::Outward,
    Shift::Inward,
];

const FIRST_LIVES: u8 = 4;
const FIRST_HINTS: u8 = 3;
const REFILL: Duration = Duration::from_millis(1500);
const HIGHEST_COMBO: u16 = 8;
const POINTS_A_PAIR: u32 = 10;

/// A run, as it stood when its present level began.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Arcade {
    pub size: Size,
    /// From 1.
    pub level: u8,
    pub score: u32,
    pub lives: u8,
    pub hints: u8,
    /// What its earlier levels took. A save of format 2 or less does not say.
    pub time: Option<Duration>,
}

impl Arcade {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            level: 1,
            score: 0,
            lives: FIRST_LIVES,
            hints: FIRST_HINTS,
            time: Some(Duration::ZERO),
        }
    }

    pub fn new_game(self) -> NewGame {
        let kinds = BOARDS
            .iter()
            .find(|board| board.0 == self.size)
            .unwrap_or(&BOARDS[0])
            .1;
        let request = Request {
            layout: Layout::rectangle(self.size, LEVELS[self.level_index()]),
            variety: Variety::Kinds(kinds.into()),
            difficulty: Difficulty::Normal,
            seed: 0,
        };
        NewGame::new(self, Source::Random(request))
    }

    fn level_index(self) -> usize {
        usize::from(self.level).clamp(1, LEVELS.len()) - 1
    }

    fn totals(self, game: &Game) -> Figures {
        let levels = self.level_index() + usize::from(game.board().is_won());
        let pairs = ((self.level_index() + 1) * self.size.area() / 2)
            .saturating_sub(game.board().pairs_left());
        [
            (
                format!("{levels} / {}", LEVELS.len()).into(),
                t!("end-levels"),
            ),
            self.time.map_or((pairs.into(), t!("end-pairs")), |time| {
                ((time + game.time()).into(), t!("hud-time"))
            }),
            (game.score().unwrap_or(0).into(), t!("hud-score")),
        ]
    }

    /// With a life and a hint more.
    fn next_level(self, game: &Game) -> Option<NewGame> {
        let next = Self {
            size: self.size,
            level: self.level.saturating_add(1),
            score: game.score()?,
            lives: game.lives_left()?.saturating_add(1),
            hints: game.hints_left()?.saturating_add(1),
            time: self.time.map(|time| time + game.time()),
        };
        Some(NewGame {
            continues: Some(game.id),
            ..next.new_game()
        })
    }
}

/// Points for the time, the lives and the hints that are left when a level is cleared.
fn bonus(game: &Game) -> Option<[u32; 3]> {
    let left = [
        game.time_left()?.as_secs() as u32,
        game.lives_left()?.into(),
        game.hints_left()?.into(),
    ];
    game.board()
        .is_won()
        .then(|| [5 * left[0], 100 * left[1], 50 * left[2]])
}

impl ModeRules for Arcade {
    fn category(&self) -> Option<Category> {
        Some(Category::Arcade)
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        let score = ModeResult::Score {
            size: self.size,
            level: self.level,
            points: game.score()?,
        };
        Outcome::of(game, today, Some(score))
    }

    /// 3.5 seconds a pair on the first level, and a tenth less on each after it.
    fn clock(&self, _: usize) -> Clock {
        let millis_a_pair = 3500 - 100 * self.level_index() as u64;
        let limit = Duration::from_millis(millis_a_pair * self.size.area() as u64 / 2);
        Clock::Down {
            limit,
            refill: REFILL,
            allows_overtime: false,
        }
    }

    fn prices(&self) -> Prices {
        Prices::Stock {
            hints: self.hints,
            lives: self.lives,
        }
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn dead_end(&self) -> DeadEnd {
        DeadEnd::ShuffleOrLose
    }

    fn points(&self, chain: u16) -> Option<u32> {
        Some(POINTS_A_PAIR * u32::from(chain.min(HIGHEST_COMBO)))
    }

    fn score(&self, game: &Game) -> Option<u32> {
        let bonus = bonus(game).map_or(0, |parts| parts.iter().sum());
        Some(
            self.score
                .saturating_add(game.points())
                .saturating_add(bonus),
        )
    }

    fn has_more_boards(&self) -> bool {
        usize::from(self.level) < LEVELS.len()
    }
}

impl Presentation for Arcade {
    fn name(&self, game: &Game, _: &[Shape]) -> Name {
        let title = t!("level-of", level = self.level, last = LEVELS.len());
        Name {
            title,
            detail: names::shift(game.board().shift()),
        }
    }

    fn card(&self, game: &Game, _: &Records) -> Card {
        let (title, offer) = if game.finish() == Some(Finish::StageCleared) {
            let next = self
                .next_level(game)
                .map(|next| Offer::play("next", t!("next-level"), next));
            (t!("end-level", level = self.level), next)
        } else {
            (
                t!("end-run"),
                self.new_run()
                    .map(|run| Offer::play("restart", t!("new-run"), run)),
            )
        };
        let bonus = bonus(game)
            .map(|[time, lives, hints]| t!("end-bonus", time = time, lives = lives, hints = hints));
        Card {
            title: Some(title),
            stars: None,
            totals: (game.finish() != Some(Finish::StageCleared)).then(|| self.totals(game)),
            notes: Vec::from_iter(bonus),
            offers: Vec::from_iter(offer),
        }
    }

    fn new_run(&self) -> Option<NewGame> {
        Some(Self::new(self.size).new_game())
    }

    fn scene(&self, _: &Game) -> u8 {
        self.place_in_series() % levels::last_chapter().max(1) + 1
    }

    fn place_in_series(&self) -> u8 {
        self.level_index() as u8
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        let combo = u32::from(game.chain().min(HIGHEST_COMBO));
        (combo > 1).then(|| ("flame", t!("combo", combo = combo)))
    }
}
