//! What makes a tile special. A tile has at most one mark, which travels with it.

use std::fmt;
use std::str::FromStr;

pub const LONGEST_FUSE: u8 = 99;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// Cannot be picked. It thaws when a tile beside it is taken.
    Ice,
    /// Cannot be picked until no key is left.
    Lock,
    Key,
    /// Counts down with each pair. At 0 the board has no moves.
    Fuse(u8),
    /// Taking the last one wins.
    Goal,
    /// Lies face down.
    Veil,
    /// Worth some seconds.
    Clock,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MarkError {
    Unknown,
    FuseTooLong,
}

impl Mark {
    /// Every mark, with a fuse of each length.
    pub fn all() -> impl Iterator<Item = Self> {
        let plain = [
            Self::Ice,
            Self::Lock,
            Self::Key,
            Self::Goal,
            Self::Veil,
            Self::Clock,
        ];
        plain.into_iter().chain((0..=LONGEST_FUSE).map(Self::Fuse))
    }

    /// Challenge codes hold these, so they never change. A new mark takes one above the fuses.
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

    /// As in board text, without a fuse's count.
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

    /// Whether it has a say in which moves are legal, or in what wins.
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
        if let Some(count) = word
            .strip_prefix("fuse")
            .filter(|count| !count.is_empty() && count.bytes().all(|byte| byte.is_ascii_digit()))
        {
            let count = count.parse().ok().filter(|&count| count <= LONGEST_FUSE);
            return count.map(Self::Fuse).ok_or(MarkError::FuseTooLong);
        }
        Self::all()
            .find(|mark| !mark.is_fuse() && mark.name() == word)
            .ok_or(MarkError::Unknown)
    }
}
