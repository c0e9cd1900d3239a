//! Lists the pairs of a board under `down` that is at rest and has no stones.
//!
//! Such a board is a row of stacks. All that is above a stack is open, so two tiles are joined exactly
//! when they touch or look onto a common *lane*: the sky, the ring under the floor, or the open part
//! of one column. Seeds under `down` depend on the order of this list and on its count of looks.

use super::fast_board::scatter;
use super::{FastBoard, PairFinder};
use crate::rules::{Board, Cell, Direction, Pair, Pos, Shift, Sliding};

const TALLEST: u8 = 16;
const SKY: u64 = 1 << 62;
const UNDER_THE_FLOOR: u64 = 1 << 63;
/// A power of two above the looks of any board: two for each stack, and two for each gap in a row.
const MOST_LOOKS: usize = 1024;

/// A tile's view onto some lanes.
#[derive(Clone, Copy, Default)]
struct Look {
    lanes: u64,
    pos: Pos,
    /// The index of the look before it from a tile of the same kind, or 0.
    earlier: u16,
}

#[derive(Clone)]
pub struct StackFinder {
    looks: Box<[Look; MOST_LOOKS]>,
}

impl StackFinder {
    /// `None` for a board of any other sort.
    pub fn for_board(board: &Board) -> Option<Self> {
        let size = board.size();
        let is_stacked = |pos: Pos| match board.cell(pos) {
            Cell::Tile(_) => {
                pos.row == size.rows() || board.kind(pos.step(Direction::Down)).is_some()
            }
            cell => cell == Cell::Empty,
        };
        (board.shift() == Shift::Down && size.rows() <= TALLEST && size.positions().all(is_stacked))
            .then(|| Self {
                looks: Box::new([Look::default(); _]),
            })
    }

    /// Leaves the pairs in `finder`, and the number of looks as its measure of exposure.
    pub fn scan(&mut self, fast: &FastBoard, finder: &mut PairFinder) {
        finder.pairs.clear();
        finder.exposed = self.add_distant(fast, &mut finder.pairs);
        let distant = finder.pairs.len();
        finder.add_touching(fast);
        finder.pairs[distant..].sort_unstable_by_key(|(Pair(a, b), _)| (a.col, !b.row, !a.row));
    }

    fn add_distant(&mut self, fast: &FastBoard, pairs: &mut Vec<(Pair, usize)>) -> usize {
        let (walls, size, faces, stride) = (
            fast.walls(),
            fast.walls().size(),
            fast.faces(),
            fast.stride(),
        );
        let (mut lanes_of, mut latest, mut count) = ([0u64; 128], [0u16; 128], 0u16);
        // A look from outside the ring falls on the ring of the next row, where there is no face either.
        let mut look = |row: u8, col: u8, lanes: u64| {
            let face = usize::from(
                faces[(usize::from(row) * stride).wrapping_add_signed((col as i8).into())],
            ) % 128;
            let new = Look {
                lanes,
                pos: Pos::new(row, col),
                earlier: latest[face],
            };
            if lanes_of[face] & lanes != 0 {
                self.add_facing(new, face, pairs);
            }
            count += 1;
            self.looks[usize::from(count) % MOST_LOOKS] = new;
            (lanes_of[face], latest[face]) = (lanes_of[face] | lanes, count);
            lanes_of[127] = 0;
        };
        for col in 1..=size.cols() {
            look(
                (walls.col(col).trailing_zeros() as u8).min(size.rows()),
                col,
                SKY | 1 << col,
            );
            look(size.rows(), col, UNDER_THE_FLOOR);
        }
        for row in (1..=size.rows()).rev() {
            let mut gaps = !walls.row(row) & ((4 << size.cols()) - 1);
            while gaps != 0 {
                let carried = gaps + (gaps & gaps.wrapping_neg());
                let run = gaps & !carried;
                look(row, (run.trailing_zeros() as u8).wrapping_sub(1), run);
                look(row, carried.trailing_zeros() as u8, run);
                gaps ^= run;
            }
        }
        usize::from(count)
    }

    #[inline(never)]
    fn add_facing(&self, look: Look, group: usize, pairs: &mut Vec<(Pair, usize)>) {
        let mut index = look.earlier;
        while index != 0 {
            let other = self.looks[usize::from(index) % MOST_LOOKS];
            let found = (
                Pair(look.pos.min(other.pos), look.pos.max(other.pos)),
                group,
            );
            if other.lanes & look.lanes != 0
                && other.pos.distance(look.pos) > 1
                && !pairs.contains(&found)
            {
                pairs.push(found);
            }
            index = other.earlier;
        }
    }
}

/// What taking a pair adds to a hash of the faces: the sum of each face times a number for its cell.
pub fn key_change(fast: &FastBoard, Pair(a, b): Pair) -> u64 {
    let (faces, stride) = (fast.faces(), fast.stride());
    // Each cell from `index` up gets the next face above it, passing over the cell `gone`.
    let column = |mut index: usize, gone: usize| {
        let (mut change, mut from) = (0u64, index);
        while faces[index] != u8::MAX {
            from = from.saturating_sub(stride);
            from = if from == gone { from - stride } else { from };
            let difference =
                u64::from(faces[from].wrapping_add(1)).wrapping_sub(u64::from(faces[index]) + 1);
            change =
                change.wrapping_add(difference.wrapping_mul(CELL_KEYS[index % CELL_KEYS.len()]));
            index -= stride;
        }
        change
    };
    // The first tile of a pair is not the lower.
    let (upper, lower) = (fast.index(a), fast.index(b));
    if a.col == b.col {
        column(lower, upper)
    } else {
        column(upper, usize::MAX).wrapping_add(column(lower, usize::MAX))
    }
}

/// A power of two above the cells of any board of stacks, the ring included.
static CELL_KEYS: [u64; 1024] = {
    let (mut keys, mut index) = ([0; _], 0);
    while index < keys.len() {
        keys[index] = scatter(index as u64 + 1);
        index += 1;
    }
    keys
};
