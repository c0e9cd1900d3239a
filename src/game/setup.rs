//! The choices that make a sort of board in Free play.

use crate::deal::{DealError, Difficulty, Request, Variety};
use crate::rules::{Extra, Layout, Shift, Size};
use std::time::Duration;

/// A countdown is rounded up to a multiple of this many seconds.
const LIMIT_STEP_SECONDS: u64 = 15;

/// A sort of board. In Free play each has its own table of best times.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardSetup {
    pub size: Size,
    /// The id of the board's shape, unless it is a rectangle.
    pub shape: Option<String>,
    /// How many kinds of tile are dealt.
    pub kinds: u8,
    pub shift: Shift,
    pub difficulty: Difficulty,
    pub countdown: bool,
    pub extra: Option<Extra>,
}

impl BoardSetup {
    /// Makes a setup whose clock counts up. `shape` is the id of the layout, unless it is a rectangle.
    pub fn new(
        layout: &Layout,
        shape: Option<String>,
        variety: Variety,
        difficulty: Difficulty,
    ) -> Result<Self, DealError> {
        let kinds = variety.kinds(layout.tile_count())? as u8;
        Ok(Self {
            size: layout.board.size(),
            shape,
            kinds,
            shift: layout.board.shift(),
            difficulty,
            countdown: false,
            extra: layout.extra,
        })
    }

    /// What to ask of the dealer for such a board. The seed is left for the caller to choose.
    pub fn request(&self, layout: Layout) -> Request {
        Request {
            layout: layout.with_shift(self.shift).with_extra(self.extra),
            variety: Variety::Kinds(self.kinds.into()),
            difficulty: self.difficulty,
            seed: 0,
        }
    }

    /// The time allowed for so many pairs, or `None` if the clock counts up.
    pub fn limit(&self, pairs: usize) -> Option<Duration> {
        if !self.countdown {
            return None;
        }
        let seconds_a_pair = match self.difficulty {
            Difficulty::Easy => 5,
            Difficulty::Normal => 6,
            Difficulty::Hard => 7,
        };
        let seconds = pairs as u64 * seconds_a_pair;
        Some(Duration::from_secs(
            seconds.next_multiple_of(LIMIT_STEP_SECONDS),
        ))
    }
}
