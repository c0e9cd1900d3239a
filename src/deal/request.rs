//! What to deal, and the bag of tiles that it takes.

use super::DealError;
use crate::rules::MarkProblem;
use crate::rules::{Cell, Kind, Layout, MAX_KINDS, Mark, Mechanic, Pos, Shift};
use crate::solver::never_taken;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// How often careless play should win a deal.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Default,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variety {
    /// This many kinds.
    Kinds(usize),
    /// At most this many tiles of each kind.
    Copies(usize),
}

impl Variety {
    /// `copies` of each kind, or the fewest above that which the limit on kinds allows.
    pub fn at_least_copies(copies: usize, tiles: usize) -> Self {
        Self::Copies(copies.max(Self::fewest_copies(tiles)))
    }

    /// The fewest copies of each kind with which so many tiles keep to the limit on kinds.
    pub fn fewest_copies(tiles: usize) -> usize {
        let pairs_per_kind = tiles.div_ceil(2 * MAX_KINDS).max(1);
        2 * pairs_per_kind
    }

    /// The number of kinds among so many tiles.
    pub fn kinds(self, tiles: usize) -> Result<usize, DealError> {
        if !makes_pairs(tiles) {
            return Err(DealError::OddCells { cells: tiles });
        }
        let kinds = match self {
            Self::Kinds(kinds) => kinds,
            Self::Copies(copies) if makes_pairs(copies) => tiles.div_ceil(copies),
            Self::Copies(copies) => return Err(DealError::OddCopies { copies }),
        };
        if kinds == 0 {
            return Err(DealError::NoKinds);
        }
        let most = MAX_KINDS.min(tiles / 2);
        if kinds > most {
            return Err(DealError::TooManyKinds { kinds, most, tiles });
        }
        Ok(kinds)
    }
}

/// Whether so many tiles make at least one pair, with none left over.
fn makes_pairs(tiles: usize) -> bool {
    tiles > 0 && tiles.is_multiple_of(2)
}

/// Everything that decides which board is dealt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Request {
    pub layout: Layout,
    pub variety: Variety,
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Request {
    /// Refuses marks that leave no deal a chance, and names the cell where one is to blame.
    pub(super) fn check_marks(&self) -> Result<(), DealError> {
        let Layout { board, extra, .. } = &self.layout;
        let adds_marks = extra.is_some_and(|extra| extra.mechanic != Mechanic::Push);
        if board.has_pushing() && (adds_marks || MarkProblem::find(board).is_some()) {
            return Err(DealError::MarksWithPushing);
        }

        // A shift may bring tiles within reach, and with goals not every tile has to go.
        let must_clear_in_place =
            board.shift() == Shift::None && board.count_marks(Mark::Goal) == 0;
        for (pos, mark) in board.marks() {
            if mark == Mark::Fuse(0) {
                return Err(DealError::BurntFuse { pos });
            }
            if mark == Mark::Ice && must_clear_in_place && !self.will_have_tile_beside(pos) {
                return Err(DealError::LoneIce { pos });
            }
        }

        let has_marks = board.marks().next().is_some();
        if must_clear_in_place
            && has_marks
            && extra.is_none()
            && let Some(pos) = self.first_cell_out_of_reach()
        {
            return Err(DealError::OutOfReach { pos });
        }
        Ok(())
    }

    fn will_have_tile(&self, pos: Pos) -> bool {
        self.layout.board.kind(pos).is_some() || self.layout.slots.contains(&pos)
    }

    fn will_have_tile_beside(&self, pos: Pos) -> bool {
        let neighbours = pos.neighbours();
        neighbours.iter().any(|&cell| self.will_have_tile(cell))
    }

    /// The first tile that could never be taken, even if all tiles were of one kind.
    fn first_cell_out_of_reach(&self) -> Option<Pos> {
        let mut all_alike = self.layout.board.clone();
        for pos in all_alike.size().positions() {
            if self.will_have_tile(pos) {
                all_alike.set(pos, Cell::Tile(Kind::nth(0)));
            }
        }
        never_taken(&all_alike).first().copied()
    }

    /// A tile for each slot of `layout`, which is the request's with its extra in place. The twins of
    /// given tiles come first, and then pairs as evenly as they go.
    pub(super) fn bag(&self, layout: &Layout) -> Result<Vec<Kind>, DealError> {
        let kinds_wanted = self.variety.kinds(layout.tile_count())?;
        let mut kind_counts = layout.board.kind_counts();
        let mut bag = Vec::new();
        for (index, count) in kind_counts.iter_mut().enumerate() {
            if !count.is_multiple_of(2) {
                bag.push(Kind::nth(index));
                *count += 1;
            }
        }

        // The kinds of given tiles are used before any other.
        let mut kinds: Vec<Kind> = (0..MAX_KINDS).map(Kind::nth).collect();
        kinds.sort_by_key(|kind| kind_counts[kind.index()] == 0);
        kinds.truncate(kinds_wanted);

        while bag.len() < layout.slots.len() {
            let Some(&rarest) = kinds.iter().min_by_key(|kind| kind_counts[kind.index()]) else {
                break;
            };
            bag.extend([rarest, rarest]);
            kind_counts[rarest.index()] += 2;
        }
        Ok(bag)
    }
}
