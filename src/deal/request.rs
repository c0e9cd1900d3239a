//! What to deal, and the bag of tiles that it takes.

use crate::i18n::{Phrase, t};
use crate::rules::text::MarkProblem;
use crate::rules::{Cell, Kind, Layout, MAX_KINDS, Mark, Mechanic, Pos, Shift};
use crate::solver::never_taken;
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
    MarksWithPushing,
    BurntFuse {
        pos: Pos,
    },
    LoneIce {
        pos: Pos,
    },
    /// No game can take the tile there, however the slots are filled.
    OutOfReach {
        pos: Pos,
    },
    /// Stones, marks or given tiles stood in the way of every attempt.
    NoWinFound,
}

impl DealError {
    /// The one cell that is to blame.
    pub fn cell(self) -> Option<Pos> {
        if let Self::BurntFuse { pos } | Self::LoneIce { pos } = self {
            Some(pos)
        } else {
            None
        }
    }
}

impl From<DealError> for Phrase {
    fn from(error: DealError) -> Self {
        match error {
            DealError::OddCells { cells } => t!("error-odd-cells", cells = cells),
            DealError::OddCopies { copies } => t!("error-odd-copies", copies = copies),
            DealError::NoKinds => t!("error-no-kinds"),
            DealError::TooManyKinds { kinds, most, tiles } => {
                t!(
                    "error-too-many-kinds",
                    kinds = kinds,
                    most = most,
                    tiles = tiles
                )
            }
            DealError::MarksWithPushing => t!("error-marks-with-pushing"),
            DealError::BurntFuse { pos } => {
                t!(
                    "error-at-cell",
                    cell = pos.to_string(),
                    problem = t!("error-burnt-fuse")
                )
            }
            DealError::LoneIce { pos } => {
                t!(
                    "error-at-cell",
                    cell = pos.to_string(),
                    problem = t!("error-lone-ice")
                )
            }
            DealError::OutOfReach { pos } => {
                t!(
                    "error-at-cell",
                    cell = pos.to_string(),
                    problem = t!("error-no-win")
                )
            }
            DealError::NoWinFound => t!("error-no-win"),
        }
    }
}

impl Request {
    /// Refuses marks that leave no deal a chance, where one cell is to blame.
    pub(super) fn check_marks(&self) -> Result<(), DealError> {
        let Layout {
            board,
            slots,
            extra,
        } = &self.layout;
        let adds_marks = extra.is_some_and(|extra| extra.mechanic != Mechanic::Push);
        if board.has_pushing() && (adds_marks || MarkProblem::find(board).is_some()) {
            return Err(DealError::MarksWithPushing);
        }
        let has_tile = |pos: &Pos| board.kind(*pos).is_some() || slots.contains(pos);
        let must_clear = board.shift() == Shift::None && board.count_marks(Mark::Goal) == 0;
        board.marks().try_for_each(|(pos, mark)| match mark {
            Mark::Fuse(0) => Err(DealError::BurntFuse { pos }),
            Mark::Ice if must_clear && !pos.neighbours().iter().any(has_tile) => {
                Err(DealError::LoneIce { pos })
            }
            _ => Ok(()),
        })?;
        if !must_clear || extra.is_some() || board.marks().next().is_none() {
            return Ok(());
        }
        let mut alike = board.clone();
        for pos in board.size().positions().filter(has_tile) {
            alike.set(pos, Cell::Tile(Kind::nth(0)));
            alike.set_mark(pos, board.mark(pos));
        }
        never_taken(&alike)
            .first()
            .map_or(Ok(()), |&pos| Err(DealError::OutOfReach { pos }))
    }

    /// A tile for each slot of `layout`, which is this one with its extra in place: first the twins of given tiles, then pairs as evenly as they go.
    pub(super) fn bag(&self, layout: &Layout) -> Result<Vec<Kind>, DealError> {
        let kinds = self.variety.kinds(layout.tile_count())?;
        let mut kind_counts = layout.board.kind_counts();
        let mut bag: Vec<Kind> = (0..MAX_KINDS)
            .filter(|&at| kind_counts[at] % 2 == 1)
            .map(Kind::nth)
            .collect();
        bag.iter().for_each(|kind| kind_counts[kind.index()] += 1);
        let mut in_play: Vec<usize> = (0..MAX_KINDS).collect();
        in_play.sort_by_key(|&at| kind_counts[at] == 0);
        in_play.truncate(kinds);
        while bag.len() < layout.slots.len()
            && let Some(&rarest) = in_play.iter().min_by_key(|&&at| kind_counts[at])
        {
            kind_counts[rarest] += 2;
            bag.extend([Kind::nth(rarest); 2]);
        }
        Ok(bag)
    }
}
