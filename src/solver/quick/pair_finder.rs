//! Lists the open pairs of a position. Search and grading spend most of their time here, so the loops
//! count instead of branching where the processor could not predict the branch.

use super::FastBoard;
use crate::rules::{Cross, MAX_COLS, MAX_KINDS, MAX_ROWS, Pair, Pos, Sliding};

/// A power of two above the cells of any board, so that a masked index needs no bounds check.
const ROOM: usize = (MAX_COLS as usize * MAX_ROWS as usize + 1).next_power_of_two();

/// The result of the latest look, and the working space for the next.
#[derive(Clone)]
pub struct PairFinder {
    /// Each open pair, with its group.
    pub pairs: Vec<(Pair, usize)>,
    /// How many tiles and stones border on a gap.
    pub exposed: usize,
    /// From index 1: each exposed tile, and the index of the twin before it, or 0.
    tiles: Box<[(Cross, u16); ROOM]>,
    /// The indices of twins still to compare.
    couples: Box<[(u16, u16); ROOM]>,
    facing: Box<[(u16, u16); ROOM]>,
}

impl Default for PairFinder {
    fn default() -> Self {
        Self {
            pairs: Vec::new(),
            exposed: 0,
            tiles: Box::new([Default::default(); _]),
            couples: Box::new([(0, 0); _]),
            facing: Box::new([(0, 0); _]),
        }
    }
}

impl PairFinder {
    pub fn scan(&mut self, fast: &FastBoard) {
        self.pairs.clear();
        let couples = self.gather_exposed(fast);
        self.add_distant(fast, couples);
        self.add_touching(fast);
    }

    pub fn exposed_cells(&self) -> impl Iterator<Item = Pos> {
        self.tiles[1..=self.exposed]
            .iter()
            .map(|(cross, _)| cross.centre)
    }

    /// Only a tile beside a gap can be joined to more than its neighbours.
    /// Returns how many of them have an exposed twin before them.
    fn gather_exposed(&mut self, fast: &FastBoard) -> usize {
        let (walls, size) = (fast.walls(), fast.walls().size());
        let (mut latest, mut count, mut couples) = ([0u16; MAX_KINDS + 1], 0, 0);
        for row in 1..=size.rows() {
            let blocked = walls.row(row) & ((2 << size.cols()) - 2);
            let shut = walls.row(row - 1) & walls.row(row + 1) & blocked << 1 & blocked >> 1;
            let faces = &fast.faces()[usize::from(row) * fast.stride()..];
            for col in bits(blocked & !shut) {
                count += 1;
                let group = usize::from(faces[usize::from(col)]).min(MAX_KINDS);
                let twin = std::mem::replace(&mut latest[group], count);
                // Stones have no twins.
                latest[MAX_KINDS] = 0;
                self.tiles[usize::from(count) % ROOM] = (walls.cross(Pos::new(row, col)), twin);
                self.couples[couples % ROOM] = (twin, count);
                couples += usize::from(twin != 0);
            }
        }
        self.exposed = usize::from(count);
        couples
    }

    /// Compares each tile with the twin before it, then with the one before that, and so on.
    fn add_distant(&mut self, fast: &FastBoard, mut couples: usize) {
        let tile = |index: u16| &self.tiles[usize::from(index) % ROOM];
        while couples > 0 {
            let (mut facing, mut further) = (0, 0);
            for index in 0..couples {
                let (a, b) = self.couples[index % ROOM];
                self.facing[facing % ROOM] = (a, b);
                facing += usize::from(tile(a).0.faces(&tile(b).0));
                self.couples[further % ROOM] = (tile(a).1, b);
                further += usize::from(tile(a).1 != 0);
            }
            for &(a, b) in &self.facing[..facing] {
                let (a, b) = (&tile(a).0, &tile(b).0);
                if fast.walls().bridges(a, b) && a.centre.distance(b.centre) > 1 {
                    let group = usize::from(fast.faces()[fast.index(a.centre)]);
                    self.pairs.push((Pair(a.centre, b.centre), group));
                }
            }
            couples = further;
        }
    }

    /// Compares sixteen cells at a time with their right and lower neighbours.
    pub(super) fn add_touching(&mut self, fast: &FastBoard) {
        let (faces, stride) = (fast.faces(), fast.stride());
        let chunk = |at: usize| faces[at..].first_chunk().copied().unwrap_or([u8::MAX; 16]);
        for at in (stride..fast.cell_count() - stride).step_by(16) {
            let (here, right, below) = (chunk(at), chunk(at + 1), chunk(at + stride));
            let matches: [u8; 16] = std::array::from_fn(|i| {
                u8::from(here[i] != u8::MAX)
                    * (u8::from(here[i] == right[i]) | u8::from(here[i] == below[i]) << 1)
            });
            let mut found = u128::from_le_bytes(matches);
            while found != 0 {
                let bit = found.trailing_zeros() as usize;
                found &= found - 1;
                let (index, down) = (at + bit / 8, (bit % 8) as u8);
                let pos = Pos::new(
                    (index as u32 / stride as u32) as u8,
                    (index as u32 % stride as u32) as u8,
                );
                self.pairs.push((
                    Pair(pos, Pos::new(pos.row + down, pos.col + 1 - down)),
                    usize::from(faces[index]),
                ));
            }
        }
    }
}

/// The places of the set bits, from the lowest.
#[inline]
fn bits(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(place)
    })
}
