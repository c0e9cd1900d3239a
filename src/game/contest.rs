//! What a round is played for.

use super::{arcade::Run, stored};
use crate::rules::{Layout, Shift, Size};
use crate::solver::{DealError, Difficulty, Request, Variety};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Each mode keeps its own unfinished game and its own statistics.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Journey,
    Free,
    Arcade,
    Daily,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Journey, Self::Free, Self::Arcade, Self::Daily];

    pub fn name(self) -> &'static str {
        match self {
            Self::Journey => "journey",
            Self::Free => "free",
            Self::Arcade => "arcade",
            Self::Daily => "daily",
        }
    }
}

/// A kind of board. In free play each has its own table of best times.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "stored::word")]
    pub size: Size,
    pub shape: Option<String>,
    pub kinds: u8,
    #[serde(with = "stored::word")]
    pub shift: Shift,
    #[serde(with = "stored::word")]
    pub difficulty: Difficulty,
    pub countdown: bool,
}

impl Setup {
    /// With a clock that counts up. `shape` is the id of the layout, unless it is a rectangle.
    pub fn new(
        layout: &Layout,
        shape: Option<String>,
        variety: Variety,
        difficulty: Difficulty,
    ) -> Result<Self, DealError> {
        let (board, kinds) = (&layout.board, variety.kinds(layout.tile_count())? as u8);
        Ok(Self {
            size: board.size(),
            shape,
            kinds,
            shift: board.shift(),
            difficulty,
            countdown: false,
        })
    }

    pub fn request(&self, layout: Layout, seed: u64) -> Request {
        let variety = Variety::Kinds(self.kinds.into());
        Request {
            layout: layout.with_shift(self.shift),
            variety,
            difficulty: self.difficulty,
            seed,
        }
    }

    /// The time allowed when the clock counts down.
    pub fn limit(&self, pairs: usize) -> Option<Duration> {
        let seconds_a_pair = match self.difficulty {
            Difficulty::Easy => 5,
            Difficulty::Normal => 6,
            Difficulty::Hard => 7,
        };
        self.countdown
            .then(|| Duration::from_secs((pairs as u64 * seconds_a_pair).next_multiple_of(15)))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    /// Levels count from 1.
    Journey {
        level: u8,
    },
    Free(Setup),
    /// A board that the player brought.
    Brought {
        name: Option<String>,
    },
    Arcade(Run),
    /// A board started after its day is `late`, and adds to no streak.
    Daily {
        date: Date,
        late: bool,
    },
    Lesson {
        step: u8,
    },
}

impl Contest {
    /// The lesson has no mode: it is neither saved nor counted.
    pub fn mode(&self) -> Option<Mode> {
        match self {
            Self::Journey { .. } => Some(Mode::Journey),
            Self::Free(_) | Self::Brought { .. } => Some(Mode::Free),
            Self::Arcade(_) => Some(Mode::Arcade),
            Self::Daily { .. } => Some(Mode::Daily),
            Self::Lesson { .. } => None,
        }
    }
}
