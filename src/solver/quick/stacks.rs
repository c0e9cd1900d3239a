//! Lists the pairs of a board under `down` that is at rest and has no stones.
//!
//! Such a board is a row of stacks. All that is above a stack is open, so two tiles are joined exactly
//! when they touch or look onto a common *lane*: the sky, the ring under the floor, or the open part
//! of one column. Seeds under `down` depend on the order of this list and on its count of looks.

use super::fast_board::scatter;
use super::{FastBoard, NO_FACE, OpenPair, PairFinder};
use crate::rules::{Board, Cell, Direction, Pair, Pos, Shift, Sliding, Walls};
use std::cmp::Reverse;

/// The most rows of a board that is treated as stacks.
const MOST_ROWS: u8 = 16;
/// A set of lanes has a bit for each column, and these two.
const SKY: u64 = 1 << 62;
const UNDER_THE_FLOOR: u64 = 1 << 63;
/// A power of two above the looks of any board: two for each stack, and two for each gap in a row.
const MOST_LOOKS: usize = 1024;
/// Looks are numbered from 1, so that this number can stand for none.
const NO_LOOK: u16 = 0;
/// A power of two above the groups of any board. A face modulo this is a group, or [`NO_GROUP`].
const GROUP_SLOTS: usize = 128;
const NO_GROUP: usize = NO_FACE as usize % GROUP_SLOTS;

/// A tile's view onto some lanes.
#[derive(Clone, Copy, Default)]
struct Look {
    lanes: u64,
    pos: Pos,
    /// The number of the look before it from a tile of the same kind, or [`NO_LOOK`].
    earlier: u16,
}

/// The working space for listing the pairs of a board of stacks.
#[derive(Clone)]
pub struct StackFinder {
    /// Each look, by its number.
    looks: Box<[Look; MOST_LOOKS]>,
}

impl StackFinder {
    /// A finder for `board`, or `None` if it is not a board of stacks.
    pub fn for_board(board: &Board) -> Option<Self> {
        let size = board.size();
        if board.shift() != Shift::Down || size.rows() > MOST_ROWS {
            return None;
        }
        if !size.positions().all(|pos| fits_a_stack(board, pos)) {
            return None;
        }
        Some(Self {
            looks: Box::new([Look::default(); _]),
        })
    }

    /// Leaves the open pairs in `finder`, and the number of looks as its measure of exposure.
    pub fn scan(&mut self, fast: &FastBoard, finder: &mut PairFinder) {
        finder.pairs.clear();
        finder.exposed = self.add_distant(fast, &mut finder.pairs);
        let distant_count = finder.pairs.len();
        finder.add_touching(fast);
        // Touching pairs are listed stack by stack, each from the floor up.
        finder.pairs[distant_count..].sort_unstable_by_key(|open| {
            let Pair(first, second) = open.pair;
            (first.col, Reverse(second.row), Reverse(first.row))
        });
    }

    /// Adds the open pairs whose tiles do not touch. Returns the number of looks.
    fn add_distant(&mut self, fast: &FastBoard, pairs: &mut Vec<OpenPair>) -> usize {
        let faces = fast.faces();
        let stride = fast.stride();
        let mut lanes_of_group = [0u64; GROUP_SLOTS];
        let mut latest_of_group = [NO_LOOK; GROUP_SLOTS];
        let mut number = NO_LOOK;
        let mut add_look = |pos: Pos, lanes: u64| {
            // A look from outside the ring, as from column -1, falls on the ring of the adjacent row.
            // There is no face there either.
            let signed_col = isize::from(pos.col as i8);
            let index = (usize::from(pos.row) * stride).wrapping_add_signed(signed_col);
            let group = usize::from(faces[index]) % GROUP_SLOTS;
            let look = Look {
                lanes,
                pos,
                earlier: latest_of_group[group],
            };
            if lanes_of_group[group] & lanes != 0 {
                self.add_facing(look, group, pairs);
            }
            number += 1;
            self.looks[usize::from(number) % MOST_LOOKS] = look;
            lanes_of_group[group] |= lanes;
            latest_of_group[group] = number;
            // Empty cells have no twins. Clearing their lanes is quicker than a branch to skip them.
            lanes_of_group[NO_GROUP] = 0;
        };
        look_up_and_down(fast.walls(), &mut add_look);
        look_sideways(fast.walls(), &mut add_look);
        usize::from(number)
    }

    /// Adds a pair for each earlier look of the group that shares a lane with `look`.
    #[inline(never)]
    fn add_facing(&self, look: Look, group: usize, pairs: &mut Vec<OpenPair>) {
        let mut number = look.earlier;
        while number != NO_LOOK {
            let other = self.looks[usize::from(number) % MOST_LOOKS];
            let pair = Pair(look.pos.min(other.pos), look.pos.max(other.pos));
            let open = OpenPair { pair, group };
            let shares_a_lane = other.lanes & look.lanes != 0;
            if shares_a_lane && other.pos.distance(look.pos) > 1 && !pairs.contains(&open) {
                pairs.push(open);
            }
            number = other.earlier;
        }
    }
}

/// Whether a cell is empty, or has a tile that rests on the floor or on another tile.
fn fits_a_stack(board: &Board, pos: Pos) -> bool {
    match board.cell(pos) {
        Cell::Empty => true,
        Cell::Stone | Cell::Crate => false,
        Cell::Tile(_) => {
            pos.row == board.size().rows() || board.kind(pos.step(Direction::Down)).is_some()
        }
    }
}

/// The top of each stack looks onto the sky and its own column, and the bottom looks under the floor.
#[inline(always)]
fn look_up_and_down(walls: &Walls, add_look: &mut impl FnMut(Pos, u64)) {
    let size = walls.size();
    let bottom = size.rows();
    for col in 1..=size.cols() {
        let top = (walls.col(col).trailing_zeros() as u8).min(bottom);
        add_look(Pos::new(top, col), SKY | (1 << col));
        add_look(Pos::new(bottom, col), UNDER_THE_FLOOR);
    }
}

/// The cells at both ends of each gap in a row look onto the columns of that gap.
#[inline(always)]
fn look_sideways(walls: &Walls, add_look: &mut impl FnMut(Pos, u64)) {
    let size = walls.size();
    let row_with_ring: u64 = (4 << size.cols()) - 1;
    for row in (1..=size.rows()).rev() {
        let mut open_cells = !walls.row(row) & row_with_ring;
        while open_cells != 0 {
            // Adding the lowest bit carries through the first gap, and sets the bit after it.
            let lowest_bit = open_cells & open_cells.wrapping_neg();
            let carried = open_cells + lowest_bit;
            let gap = open_cells & !carried;
            let col_before = (gap.trailing_zeros() as u8).wrapping_sub(1);
            let col_after = carried.trailing_zeros() as u8;
            add_look(Pos::new(row, col_before), gap);
            add_look(Pos::new(row, col_after), gap);
            open_cells ^= gap;
        }
    }
}

/// What taking a pair adds to the hash of a board of stacks. That hash is the sum of each face times
/// a number for its cell. The pair must be in reading order.
pub fn key_change(fast: &FastBoard, Pair(upper, lower): Pair) -> u64 {
    let upper_index = fast.index(upper);
    let lower_index = fast.index(lower);
    if upper.col == lower.col {
        return stack_key_change(fast, lower_index, Some(upper_index));
    }
    let upper_change = stack_key_change(fast, upper_index, None);
    let lower_change = stack_key_change(fast, lower_index, None);
    upper_change.wrapping_add(lower_change)
}

/// What the hash gains when the tile with the index `taken` leaves its stack, and those above it fall.
/// `also_taken` is a tile higher in the same stack that leaves with it.
#[inline]
fn stack_key_change(fast: &FastBoard, taken: usize, also_taken: Option<usize>) -> u64 {
    let faces = fast.faces();
    let stride = fast.stride();
    // One is added to each face, so that an empty cell counts as 0.
    let value_at = |index: usize| u64::from(faces[index].wrapping_add(1));
    let mut change = 0u64;
    let mut to = taken;
    let mut from = taken;
    while faces[to] != NO_FACE {
        from = from.saturating_sub(stride);
        if Some(from) == also_taken {
            from -= stride;
        }
        let difference = value_at(from).wrapping_sub(value_at(to));
        let cell_key = CELL_KEYS[to % CELL_KEYS.len()];
        change = change.wrapping_add(difference.wrapping_mul(cell_key));
        to -= stride;
    }
    change
}

/// A number for each cell. Their count is a power of two above the cells of any board of stacks,
/// the ring included.
static CELL_KEYS: [u64; 1024] = {
    let mut keys = [0; _];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = scatter(index as u64 + 1);
        index += 1;
    }
    keys
};
