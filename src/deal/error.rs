//! Why a request cannot be dealt, and how a player is told.

use crate::i18n::{Phrase, t};
use crate::rules::Pos;

/// The reason why the dealer refuses a request.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum DealError {
    /// The number of cells for tiles is odd, or zero.
    OddCells { cells: usize },
    /// The number of copies of a kind is odd, or zero.
    OddCopies { copies: usize },
    /// The request asks for no kinds at all.
    NoKinds,
    /// The request needs `kinds` kinds, but its `tiles` tiles can have only `most`.
    TooManyKinds {
        kinds: usize,
        most: usize,
        tiles: usize,
    },
    /// The board has pushing, and marks that cannot go with it.
    MarksWithPushing,
    /// The fuse at `pos` has burnt down before the game starts.
    BurntFuse { pos: Pos },
    /// The ice at `pos` has no tile beside it, so it can never thaw.
    LoneIce { pos: Pos },
    /// No game can take the tile at `pos`, however the slots are filled.
    OutOfReach { pos: Pos },
    /// Stones, marks or given tiles stood in the way of every attempt.
    NoWinFound,
}

impl DealError {
    /// The one cell that is to blame, if there is one.
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::BurntFuse { pos } | Self::LoneIce { pos } => Some(pos),
            _ => None,
        }
    }
}

impl From<DealError> for Phrase {
    fn from(error: DealError) -> Self {
        match error {
            DealError::OddCells { cells } => t!("error-odd-cells", cells = cells),
            DealError::OddCopies { copies } => t!("error-odd-copies", copies = copies),
            DealError::NoKinds => t!("error-no-kinds"),
            DealError::TooManyKinds { kinds, most, tiles } => t!(
                "error-too-many-kinds",
                kinds = kinds,
                most = most,
                tiles = tiles
            ),
            DealError::MarksWithPushing => t!("error-marks-with-pushing"),
            DealError::BurntFuse { pos } => at_cell(pos, t!("error-burnt-fuse")),
            DealError::LoneIce { pos } => at_cell(pos, t!("error-lone-ice")),
            DealError::OutOfReach { pos } => at_cell(pos, t!("error-no-win")),
            DealError::NoWinFound => t!("error-no-win"),
        }
    }
}

fn at_cell(pos: Pos, problem: Phrase) -> Phrase {
    t!("error-at-cell", cell = pos.to_string(), problem = problem)
}
