//! The choices that make a sort of board in Free play.

use crate::deal::{DealError, Difficulty, Request, Variety};
use crate::rules::{Extra, Layout, Shift, Size};
use std::time::Duration;

/// A kind of board. In free play each has its own table of best times.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardSetup {
    pub size: Size,
    pub shape: Option<String>,
    pub kinds: u8,
    pub shift: Shift,
    pub difficulty: Difficulty,
    pub countdown: bool,
    pub extra: Option<Extra>,
}

impl BoardSetup {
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
            extra: layout.extra,
        })
    }

    pub fn request(&self, layout: Layout) -> Request {
        let variety = Variety::Kinds(self.kinds.into());
        Request {
            layout: layout.with_shift(self.shift).with_extra(self.extra),
            variety,
            difficulty: self.difficulty,
            seed: 0,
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
