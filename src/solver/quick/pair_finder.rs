//! Lists the open pairs of a position.
//!
//! Search and grading spend most of their time here. So where the processor could not predict a
//! branch, a loop writes its entry in any case, and keeps it by adding a bool to the count.

use super::fast_board::CHUNK;
use super::{FastBoard, NO_FACE};
use crate::rules::{Cross, MAX_COLS, MAX_KINDS, MAX_ROWS, Pair, Pos, Sliding};

/// A power of two above the cells of any board, so that a masked index needs no bounds check.
const CAPACITY: usize = (MAX_COLS as usize * MAX_ROWS as usize + 1).next_power_of_two();
/// Exposed tiles are numbered from 1, so that this number can stand for none.
const NO_TILE: u16 = 0;
/// The group under which stones are filed. No tile has it.
const STONES: usize = MAX_KINDS;

/// Two twins that a line joins, in reading order.
#[derive(Clone, Copy, PartialEq)]
pub struct OpenPair {
    pub pair: Pair,
    /// The number that the [`FastBoard`] has for their kind.
    pub group: usize,
}

/// How many different kinds there are among `pairs`.
#[inline]
pub fn count_kinds(pairs: &[OpenPair]) -> usize {
    let mut groups = 0u64;
    for open in pairs {
        groups |= 1 << open.group;
    }
    groups.count_ones() as usize
}

/// A tile or stone that borders on a gap.
#[derive(Clone, Copy, Default)]
struct ExposedTile {
    cross: Cross,
    /// The number of the exposed twin before it in reading order, or [`NO_TILE`].
    earlier_twin: u16,
}

/// The numbers of two exposed twins.
#[derive(Clone, Copy, Default)]
struct Couple {
    earlier: u16,
    later: u16,
}

/// The result of the latest scan, and the working space for the next.
#[derive(Clone)]
pub struct PairFinder {
    pub pairs: Vec<OpenPair>,
    /// How many tiles and stones border on a gap.
    pub exposed: usize,
    /// Each exposed tile, by its number.
    tiles: Box<[ExposedTile; CAPACITY]>,
    /// The twins that are still to be compared.
    couples: Box<[Couple; CAPACITY]>,
    /// The twins that reach a common row or column, and so may be joined.
    facing: Box<[Couple; CAPACITY]>,
}

impl Default for PairFinder {
    fn default() -> Self {
        Self {
            pairs: Vec::new(),
            exposed: 0,
            tiles: Box::new([ExposedTile::default(); _]),
            couples: Box::new([Couple::default(); _]),
            facing: Box::new([Couple::default(); _]),
        }
    }
}

impl PairFinder {
    /// Replaces `pairs` and `exposed` with those of `fast`.
    pub fn scan(&mut self, fast: &FastBoard) {
        self.pairs.clear();
        let couple_count = self.gather_exposed(fast);
        self.add_distant(fast, couple_count);
        self.add_touching(fast);
    }

    /// The tiles and stones that bordered on a gap at the latest [scan](Self::scan).
    pub fn exposed_cells(&self) -> impl Iterator<Item = Pos> {
        let tiles = &self.tiles[1..=self.exposed];
        tiles.iter().map(|tile| tile.cross.centre)
    }

    /// Numbers the tiles beside a gap, since only they can be joined to more than their neighbours.
    /// Each makes a couple with the exposed twin before it. Returns how many couples there are.
    fn gather_exposed(&mut self, fast: &FastBoard) -> usize {
        let walls = fast.walls();
        let size = walls.size();
        let inside_the_ring = (2 << size.cols()) - 2;
        let mut latest_of_group = [NO_TILE; STONES + 1];
        let mut number = NO_TILE;
        let mut couple_count = 0;
        for row in 1..=size.rows() {
            let blocked = walls.row(row) & inside_the_ring;
            let shut = walls.row(row - 1) & walls.row(row + 1) & (blocked << 1) & (blocked >> 1);
            let faces = &fast.faces()[usize::from(row) * fast.stride()..];
            for col in set_bits(blocked & !shut) {
                number += 1;
                let group = usize::from(faces[usize::from(col)]).min(STONES);
                let earlier_twin = latest_of_group[group];
                latest_of_group[group] = number;
                // Stones have no twins.
                latest_of_group[STONES] = NO_TILE;
                self.tiles[usize::from(number) % CAPACITY] = ExposedTile {
                    cross: walls.cross(Pos::new(row, col)),
                    earlier_twin,
                };
                self.couples[couple_count % CAPACITY] = Couple {
                    earlier: earlier_twin,
                    later: number,
                };
                // Adding the bool saves a branch.
                couple_count += usize::from(earlier_twin != NO_TILE);
            }
        }
        self.exposed = usize::from(number);
        couple_count
    }

    /// Adds the open pairs whose tiles do not touch. Each round compares every exposed tile with
    /// one twin: first the one before it, then the one before that, and so on.
    fn add_distant(&mut self, fast: &FastBoard, mut couple_count: usize) {
        let tile = |number: u16| &self.tiles[usize::from(number) % CAPACITY];
        while couple_count > 0 {
            let mut facing_count = 0;
            let mut next_couple_count = 0;
            for index in 0..couple_count {
                let couple = self.couples[index % CAPACITY];
                let earlier = tile(couple.earlier);
                let later = tile(couple.later);
                // Adding the bools saves two branches.
                self.facing[facing_count % CAPACITY] = couple;
                facing_count += usize::from(earlier.cross.faces(&later.cross));
                self.couples[next_couple_count % CAPACITY] = Couple {
                    earlier: earlier.earlier_twin,
                    later: couple.later,
                };
                next_couple_count += usize::from(earlier.earlier_twin != NO_TILE);
            }
            for couple in &self.facing[..facing_count] {
                let first = &tile(couple.earlier).cross;
                let second = &tile(couple.later).cross;
                if fast.walls().bridges(first, second) && first.centre.distance(second.centre) > 1 {
                    self.pairs.push(OpenPair {
                        pair: Pair(first.centre, second.centre),
                        group: usize::from(fast.faces()[fast.index(first.centre)]),
                    });
                }
            }
            couple_count = next_couple_count;
        }
    }

    /// Adds the twins that stand side by side, looking at a chunk of cells at a time.
    pub(super) fn add_touching(&mut self, fast: &FastBoard) {
        let faces = fast.faces();
        let stride = fast.stride();
        for start in (stride..fast.cell_count() - stride).step_by(CHUNK) {
            let mut matches = touching_in_chunk(faces, start, stride);
            while matches != 0 {
                let bit = matches.trailing_zeros() as usize;
                matches &= matches - 1;
                let index = start + bit / 8;
                // Dividing is quicker in 32 bits.
                let row = (index as u32 / stride as u32) as u8;
                let col = (index as u32 % stride as u32) as u8;
                let rows_down = (bit % 8) as u8;
                let twin = Pos::new(row + rows_down, col + 1 - rows_down);
                self.pairs.push(OpenPair {
                    pair: Pair(Pos::new(row, col), twin),
                    group: usize::from(faces[index]),
                });
            }
        }
    }
}

/// A byte for each cell of the chunk at `start`. Its bit 0 is set if the tile to the right is a
/// twin, and its bit 1 if the tile below is.
#[inline(always)]
fn touching_in_chunk(faces: &[u8], start: usize, stride: usize) -> u128 {
    let chunk_at = |index: usize| {
        let chunk = faces[index..].first_chunk();
        chunk.copied().unwrap_or([NO_FACE; CHUNK])
    };
    let here = chunk_at(start);
    let right = chunk_at(start + 1);
    let below = chunk_at(start + stride);
    // With arithmetic in place of branches, the whole chunk is compared in a few vector instructions.
    let matches: [u8; CHUNK] = std::array::from_fn(|i| {
        let is_tile = u8::from(here[i] != NO_FACE);
        let matches_right = u8::from(here[i] == right[i]);
        let matches_below = u8::from(here[i] == below[i]);
        is_tile * (matches_right | (matches_below << 1))
    });
    u128::from_le_bytes(matches)
}

/// The places of the set bits, from the lowest.
#[inline]
fn set_bits(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let place = mask.trailing_zeros() as u8;
        mask &= mask - 1;
        Some(place)
    })
}
