//! The classic run: eleven boards against a draining bar, for points.

use super::{Setup, stored};
use crate::rules::{Layout, Shift, Size};
use crate::solver::{Difficulty, Request};
use serde::{Deserialize, Serialize};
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
/// A pair within this long of the one before it raises the combo.
const COMBO_WINDOW: Duration = Duration::from_secs(3);
const HIGHEST_COMBO: u8 = 8;
const POINTS_A_PAIR: u32 = 10;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    #[serde(with = "stored::word")]
    pub size: Size,
    /// From 1.
    pub level: u8,
    pub score: u32,
    pub lives: u8,
    pub hints: u8,
    /// What pairs have added to the bar on this level.
    #[serde(with = "stored::millis")]
    pub refilled: Duration,
    combo: u8,
    #[serde(with = "stored::millis")]
    last_pair: Duration,
}

/// Points for what is left when a level is cleared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bonus {
    pub time: u32,
    pub lives: u32,
    pub hints: u32,
}

impl Bonus {
    pub fn total(self) -> u32 {
        self.time + self.lives + self.hints
    }
}

impl Run {
    pub fn new(size: Size) -> Self {
        let zero = Duration::ZERO;
        Self {
            size,
            level: 1,
            score: 0,
            lives: FIRST_LIVES,
            hints: FIRST_HINTS,
            refilled: zero,
            combo: 0,
            last_pair: zero,
        }
    }

    pub fn request(&self, seed: u64) -> Request {
        let kinds = BOARDS.iter().find(|board| board.0 == self.size).unwrap_or(&BOARDS[0]).1;
        let shift = LEVELS[usize::from(self.level).clamp(1, LEVELS.len()) - 1];
        let setup = Setup {
            size: self.size,
            shape: None,
            kinds,
            shift,
            difficulty: Difficulty::Normal,
            countdown: true,
        };
        setup.request(Layout::rectangle(self.size, shift), seed)
    }

    /// 3.5 seconds a pair on the first level, and a tenth less on each after it.
    pub fn full_bar(&self) -> Duration {
        let millis_a_pair = 3600 - 100 * u64::from(self.level).min(LEVELS.len() as u64);
        Duration::from_millis(millis_a_pair * self.size.area() as u64 / 2)
    }

    /// The multiplier that the last pair earned, while it can still be raised.
    pub fn combo(&self, played: Duration) -> u8 {
        if played.saturating_sub(self.last_pair) <= COMBO_WINDOW {
            self.combo.min(HIGHEST_COMBO)
        } else {
            0
        }
    }

    /// Scores a pair taken after `played`, and refills the bar. Returns the points.
    pub fn score_pair(&mut self, played: Duration) -> u32 {
        self.combo = (self.combo(played) + 1).min(HIGHEST_COMBO);
        self.last_pair = played;
        self.refilled = (self.refilled + REFILL).min(played);
        let points = POINTS_A_PAIR * u32::from(self.combo);
        self.score = self.score.saturating_add(points);
        points
    }

    pub fn bonus(&self, time_left: Duration) -> Bonus {
        Bonus {
            time: 5 * time_left.as_secs() as u32,
            lives: 100 * u32::from(self.lives),
            hints: 50 * u32::from(self.hints),
        }
    }

    /// The run at the start of the next level, with a life and a hint more. `None` after the last.
    pub fn next_level(&self) -> Option<Self> {
        (usize::from(self.level) < LEVELS.len()).then(|| Self {
            level: self.level + 1,
            score: self.score,
            lives: self.lives.saturating_add(1),
            hints: self.hints.saturating_add(1),
            ..Self::new(self.size)
        })
    }
}
