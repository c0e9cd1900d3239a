//! The ten ranks of difficulty. Winning one opens the next.

use crate::deal::Difficulty;

pub const HIGHEST_RANK: u8 = 10;
/// The time that each rank allows, as a percentage of what a board is reckoned to take.
const TIME_PERCENT: [u32; HIGHEST_RANK as usize] = [175, 150, 130, 115, 102, 92, 84, 77, 71, 65];

/// A rank, from 1 to [`HIGHEST_RANK`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    /// The rank of every weekly run.
    pub const WEEKLY: Self = Self(3);

    /// The rank with this number, or the nearest that exists.
    pub fn nearest(number: u8) -> Self {
        Self(number.clamp(1, HIGHEST_RANK))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn time_percent(self) -> u32 {
        TIME_PERCENT[usize::from(self.0 - 1)]
    }

    /// The lives that a run begins with.
    pub fn lives(self) -> u8 {
        match self.0 {
            1..=2 => 5,
            3..=5 => 4,
            _ => 3,
        }
    }

    pub(super) fn difficulty(self) -> Difficulty {
        if self.0 <= 2 {
            Difficulty::Easy
        } else {
            Difficulty::Normal
        }
    }
}
