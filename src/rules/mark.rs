//! What makes a tile special. A tile has at most one mark, which travels with it.
//!
//! # Adding a mark
//!
//! 1. Add it to [`Mark`] and `Mark::all`, and to `Mechanic`. Follow the compiler from there.
//! 2. Write its rule in `moves.rs` and `take.rs`, and again in `tests/game/twin.rs`. The dealer and the
//!    solver play by that rule, but check that the short cuts in `solver/special.rs` still hold.
//! 3. Add `NAME.svg` to `resources/marks` and `resources/icons`, a board to `resources/lessons.txt`, a
//!    level that has it, and the messages `mechanic-NAME`, `mechanic-NAME-explained` and
//!    `say-NAME`.
//! 4. List it in `BrushSet::all`, in `screens/editor/painting.rs`.

use std::fmt;
use std::str::FromStr;

/// The highest count that a fuse can have.
pub const LONGEST_FUSE: u8 = 99;

/// What is special about one tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// The tile cannot be picked. The ice thaws when a tile beside it is taken.
    Ice,
    /// The tile cannot be picked until no key is left.
    Lock,
    /// Taking the last key opens every lock.
    Key,
    /// The count goes down with each pair. At 0 the board has no moves.
    Fuse(u8),
    /// Taking the last goal wins.
    Goal,
    /// The tile lies face down.
    Veil,
    /// Taking the tile is worth some seconds.
    Clock,
}

/// Why a word is not the name of a [`Mark`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MarkError {
    Unknown,
    FuseTooLong,
}

impl Mark {
    /// Every mark, with a fuse of each length.
    pub fn all() -> impl Iterator<Item = Self> {
        let without_count = [
            Self::Ice,
            Self::Lock,
            Self::Key,
            Self::Goal,
            Self::Veil,
            Self::Clock,
        ];
        let fuses = (0..=LONGEST_FUSE).map(Self::Fuse);
        without_count.into_iter().chain(fuses)
    }

    /// The number that stands for this mark in a challenge code.
    ///
    /// Codes hold these numbers, so they never change. A new mark takes one above the fuses.
    pub fn number(self) -> u8 {
        match self {
            Self::Ice => 0,
            Self::Lock => 1,
            Self::Key => 2,
            Self::Goal => 3,
            Self::Veil => 4,
            Self::Clock => 5,
            Self::Fuse(count) => 6 + count,
        }
    }

    /// The mark's name in board text, without a fuse's count.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Lock => "lock",
            Self::Key => "key",
            Self::Fuse(_) => "fuse",
            Self::Goal => "goal",
            Self::Veil => "veil",
            Self::Clock => "clock",
        }
    }

    /// Whether the mark has a say in which moves are legal, or in what wins.
    pub fn changes_play(self) -> bool {
        !matches!(self, Self::Veil | Self::Clock)
    }

    pub fn prevents_picking(self) -> bool {
        matches!(self, Self::Ice | Self::Lock)
    }

    pub fn is_fuse(self) -> bool {
        matches!(self, Self::Fuse(_))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fuse(count) => write!(f, "fuse{count}"),
            _ => f.write_str(self.name()),
        }
    }
}

impl FromStr for Mark {
    type Err = MarkError;

    fn from_str(text: &str) -> Result<Self, MarkError> {
        let word = text.to_ascii_lowercase();
        if let Some(digits) = word.strip_prefix("fuse")
            && is_number(digits)
        {
            return match digits.parse::<u8>() {
                Ok(count) if count <= LONGEST_FUSE => Ok(Self::Fuse(count)),
                _ => Err(MarkError::FuseTooLong),
            };
        }
        Self::all()
            .find(|mark| !mark.is_fuse() && mark.name() == word)
            .ok_or(MarkError::Unknown)
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
