//! What to deal, and the bag of tiles that it takes.

use crate::i18n::{Phrase, t};
use crate::rules::{Kind, Layout, MAX_KINDS};
use strum::{Display, EnumString, VariantArray};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Display, EnumString, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: &[Self] = Self::VARIANTS;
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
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

impl From<DealError> for Phrase {
    fn from(error: DealError) -> Self {
        match error {
            DealError::OddCells { cells } => t!("error-odd-cells", cells = cells),
            DealError::OddCopies { copies } => t!("error-odd-copies", copies = copies),
            DealError::NoKinds => t!("error-no-kinds"),
            DealError::TooManyKinds { kinds, most, tiles } => {
                t!("error-too-many-kinds", kinds = kinds, most = most, tiles = tiles)
            }
            DealError::NoWinFound => t!("error-no-win"),
        }
    }
}

impl Request {
    /// A tile for each slot: first the twins of given tiles, then pairs as evenly as they go.
    pub(super) fn bag(&self) -> Result<Vec<Kind>, DealError> {
        let kinds = self.variety.kinds(self.layout.tile_count())?;
        let mut kind_counts = self.layout.board.kind_counts();
        let mut bag: Vec<Kind> =
            (0..MAX_KINDS).filter(|&at| kind_counts[at] % 2 == 1).map(Kind::nth).collect();
        bag.iter().for_each(|kind| kind_counts[kind.index()] += 1);
        let mut in_play: Vec<usize> = (0..MAX_KINDS).collect();
        in_play.sort_by_key(|&at| kind_counts[at] == 0);
        in_play.truncate(kinds);
        while bag.len() < self.layout.slots.len()
            && let Some(&rarest) = in_play.iter().min_by_key(|&&at| kind_counts[at])
        {
            kind_counts[rarest] += 2;
            bag.extend([Kind::nth(rarest); 2]);
        }
        Ok(bag)
    }
}
