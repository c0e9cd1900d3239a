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

/// The sizes that a run can be played on, each with its number of kinds. The first is the default.
pub const BOARDS: [(Size, u8); 4] = [
    (Size::clamped(12, 7), 21),
    (Size::clamped(14, 8), 28),
    (Size::clamped(16, 9), 36),
    (Size::clamped(18, 10), 42),
];

/// The shift rule of each level.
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

/// The countdown of the first level, for each of its pairs.
const FIRST_MILLIS_A_PAIR: u64 = 3500;
/// How much less time each level gives for a pair than the level before it.
const FEWER_MILLIS_A_LEVEL: u64 = 100;
/// The time that each pair gives back.
const REFILL: Duration = Duration::from_millis(1500);

/// A chain multiplies a pair's points by its length, up to this.
const HIGHEST_FACTOR: u16 = 8;
const POINTS_A_PAIR: u32 = 10;
const POINTS_A_SECOND_LEFT: u32 = 5;
const POINTS_A_LIFE_LEFT: u32 = 100;
const POINTS_A_HINT_LEFT: u32 = 50;

/// The size of a run until the player chooses another.
pub(in crate::game) fn default_size() -> Size {
    let [(size, _), ..] = BOARDS;
    size
}

/// Whether a run can be played on boards of this size.
pub(in crate::game) fn has_size(size: Size) -> bool {
    BOARDS.iter().any(|&(listed, _)| listed == size)
}

/// How many kinds are dealt on this size. A size that is not listed gets those of the default.
fn kinds_on(size: Size) -> u8 {
    for (listed, kinds) in BOARDS {
        if listed == size {
            return kinds;
        }
    }
    let [(_, default_kinds), ..] = BOARDS;
    default_kinds
}

/// What a chain of this length multiplies a pair's points by.
fn factor_for(chain: u16) -> u32 {
    chain.min(HIGHEST_FACTOR).into()
}

/// A run, as it stood when its present level began.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Arcade {
    pub size: Size,
    /// The present level, where 1 is first.
    pub level: u8,
    /// The points of the earlier levels.
    pub score: u32,
    pub lives: u8,
    pub hints: u8,
    /// The time that the earlier levels took. A save of format 2 or less does not say.
    pub time: Option<Duration>,
}

impl Arcade {
    /// A run at its first level.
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

    /// A game of the run's present level.
    pub fn new_game(self) -> NewGame {
        let shift = LEVELS[self.level_index()];
        let request = Request {
            layout: Layout::rectangle(self.size, shift),
            variety: Variety::Kinds(kinds_on(self.size).into()),
            difficulty: Difficulty::Normal,
            seed: 0,
        };
        NewGame::new(self, Source::Random(request))
    }

    /// The index of the present level in [`LEVELS`].
    fn level_index(self) -> usize {
        usize::from(self.level).clamp(1, LEVELS.len()) - 1
    }

    /// The figures of the whole run: its levels, its time and its score.
    fn totals(self, game: &Game) -> Figures {
        let mut levels_cleared = self.level_index();
        if game.board().is_won() {
            levels_cleared += 1;
        }
        let levels = format!("{levels_cleared} / {}", LEVELS.len());
        let time_or_pairs = match self.time {
            Some(earlier) => (Phrase::from(earlier + game.time()), t!("hud-time")),
            None => (Phrase::from(self.pairs_taken(game)), t!("end-pairs")),
        };
        let score = game.score().unwrap_or(0);
        [
            (levels.into(), t!("end-levels")),
            time_or_pairs,
            (score.into(), t!("hud-score")),
        ]
    }

    /// How many pairs the whole run has taken.
    fn pairs_taken(self, game: &Game) -> usize {
        let levels_begun = self.level_index() + 1;
        let pairs_dealt = levels_begun * self.size.area() / 2;
        pairs_dealt.saturating_sub(game.board().pairs_left())
    }

    /// The game of the next level, which begins with a life and a hint more.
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

/// The points for what is left when a level is cleared.
struct Bonus {
    for_time: u32,
    for_lives: u32,
    for_hints: u32,
}

impl Bonus {
    /// The bonus of a game, or `None` unless its board is cleared.
    fn of(game: &Game) -> Option<Self> {
        if !game.board().is_won() {
            return None;
        }
        let seconds = game.time_left()?.as_secs() as u32;
        let lives = u32::from(game.lives_left()?);
        let hints = u32::from(game.hints_left()?);
        Some(Self {
            for_time: POINTS_A_SECOND_LEFT * seconds,
            for_lives: POINTS_A_LIFE_LEFT * lives,
            for_hints: POINTS_A_HINT_LEFT * hints,
        })
    }

    fn total(&self) -> u32 {
        self.for_time + self.for_lives + self.for_hints
    }

    fn note(&self) -> Phrase {
        t!(
            "end-bonus",
            time = self.for_time,
            lives = self.for_lives,
            hints = self.for_hints
        )
    }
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

    fn clock(&self, _: usize) -> Clock {
        let millis_a_pair = FIRST_MILLIS_A_PAIR - FEWER_MILLIS_A_LEVEL * self.level_index() as u64;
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
        Some(POINTS_A_PAIR * factor_for(chain))
    }

    fn score(&self, game: &Game) -> Option<u32> {
        let mut score = self.score.saturating_add(game.points());
        if let Some(bonus) = Bonus::of(game) {
            score = score.saturating_add(bonus.total());
        }
        Some(score)
    }

    fn has_more_boards(&self) -> bool {
        usize::from(self.level) < LEVELS.len()
    }

    fn has_earlier_boards(&self) -> bool {
        self.level > 1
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
        let mut card = Card::default();
        if game.finish() == Some(Finish::StageCleared) {
            card.title = Some(t!("end-level", level = self.level));
            if let Some(next) = self.next_level(game) {
                card.offers
                    .push(Offer::play("next", t!("next-level"), next));
            }
        } else {
            card.title = Some(t!("end-run"));
            card.totals = Some(self.totals(game));
            if let Some(run) = self.new_run() {
                card.offers.push(Offer::play("restart", t!("new-run"), run));
            }
        }
        if let Some(bonus) = Bonus::of(game) {
            card.notes.push(bonus.note());
        }
        card
    }

    fn new_run(&self) -> Option<NewGame> {
        Some(Self::new(self.size).new_game())
    }

    fn scene(&self, _: &Game) -> u8 {
        let chapters = levels::last_chapter().max(1);
        self.place_in_series() % chapters + 1
    }

    fn place_in_series(&self) -> u8 {
        self.level_index() as u8
    }
}
