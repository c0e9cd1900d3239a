//! What to deal, and the bag of tiles that it takes.

use crate::rules::{Kind, Layout, MAX_KINDS};
use std::{fmt, str::FromStr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text)).ok_or(())
    }
}

/// How many kinds a deal has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variety {
    Kinds(usize),
    /// At most this many tiles of each kind.
    Copies(usize),
}

impl Variety {
    /// `copies` of each kind, or the fewest above that which the limit on kinds allows.
    pub fn at_least_copies(copies: usize, tiles: usize) -> Self {
        Self::Copies(copies.max(Self::fewest_copies(tiles)))
    }

    pub fn fewest_copies(tiles: usize) -> usize {
        tiles.div_ceil(2 * MAX_KINDS).max(1) * 2
    }

    /// The number of kinds among so many tiles.
    pub fn kinds(self, tiles: usize) -> Result<usize, DealError> {
        if tiles == 0 || tiles % 2 == 1 {
            return Err(DealError::OddCells { cells: tiles });
        }
        let kinds = match self {
            Self::Kinds(kinds) => kinds,
            Self::Copies(copies) if copies > 0 && copies % 2 == 0 => tiles.div_ceil(copies),
            Self::Copies(copies) => return Err(DealError::OddCopies { copies }),
        };
        let most = MAX_KINDS.min(tiles / 2);
        match kinds {
            0 => Err(DealError::NoKinds),
            _ if kinds > most => Err(DealError::TooManyKinds { kinds, most, tiles }),
            _ => Ok(kinds),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Request {
    pub layout: Layout,
    pub variety: Variety,
    pub difficulty: Difficulty,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DealError {
    OddCells {
        cells: usize,
    },
    OddCopies {
        copies: usize,
    },
    NoKinds,
    TooManyKinds {
        kinds: usize,
        most: usize,
        tiles: usize,
    },
    /// Stones or given tiles stood in the way of every attempt.
    NoWinFound,
}

impl Request {
    /// A tile for each slot: first the twins of given tiles, then pairs as evenly as they go.
    pub(super) fn bag(&self) -> Result<Vec<Kind>, DealError> {
        let kinds = self.variety.kinds(self.layout.tile_count())?;
        let mut census = self.layout.board.census();
        let mut bag: Vec<Kind> =
            (0..MAX_KINDS).filter(|&at| census[at] % 2 == 1).map(Kind::nth).collect();
        bag.iter().for_each(|kind| census[kind.index()] += 1);
        let mut in_play: Vec<usize> = (0..MAX_KINDS).collect();
        in_play.sort_by_key(|&at| census[at] == 0);
        in_play.truncate(kinds);
        while bag.len() < self.layout.slots.len()
            && let Some(&rarest) = in_play.iter().min_by_key(|&&at| census[at])
        {
            census[rarest] += 2;
            bag.extend([Kind::nth(rarest); 2]);
        }
        Ok(bag)
    }
}
