//! The pathfinder, which says whether a line with at most two turns joins two cells.
//!
//! [`Walls`] holds a bit mask for each row and each column, with a bit set for each cell that blocks
//! a line.
//!
//! From a tile, look left, right, up and down as far as the cells are open. What you see, with the
//! tile itself, is the tile's [`Cross`]. Any line leaves one tile along its cross and arrives along
//! the cross of the other, so only the middle leg is left to find. That leg is called a *lane*. Two
//! tiles are joined if there is
//!
//! - a column that both crosses reach, and that is open between the rows of the two tiles, or
//! - a row that both crosses reach, and that is open between their columns.
//!
//! ```text
//! A - - + #     Both tiles see the fourth column, and it is open
//! # # # | #     between their rows. So it is a lane.
//! # B - + #
//! ```
//!
//! A straight line, or one with a single turn, is the case in which the lane runs through a tile's
//! own row or column. As the lanes are bits of a mask, all of them are tried at once.

use super::{MAX_COLS, MAX_ROWS, Pair, Path, Pos, Size};

// These have room for the ring. They are powers of two, so that an index taken modulo one of them
// needs no bounds check.
const ROW_MASKS: usize = (MAX_ROWS as usize + 2).next_power_of_two();
const COL_MASKS: usize = (MAX_COLS as usize + 2).next_power_of_two();

/// Which cells of a board block a line.
///
/// Each mask also has the bit beyond the far side of the ring set, which ends every ray there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Walls {
    size: Size,
    /// For each row, a bit for each column in which it is blocked.
    rows: [u64; ROW_MASKS],
    /// For each column, a bit for each row in which it is blocked.
    cols: [u64; COL_MASKS],
}

/// The cells that rays from one cell reach before they are blocked, that cell included.
#[derive(Debug, Clone, Copy, Default)]
pub struct Cross {
    /// The cell that the rays start from.
    pub centre: Pos,
    /// A bit for each column that is reached along the centre's row.
    cols: u64,
    /// A bit for each row that is reached along the centre's column.
    rows: u64,
}

impl Cross {
    /// Whether two crosses reach a common row or column, as any two that can be joined do.
    #[inline]
    pub fn faces(&self, other: &Self) -> bool {
        let common_cols = self.cols & other.cols;
        let common_rows = self.rows & other.rows;
        (common_cols | common_rows) != 0
    }
}

impl Walls {
    /// The walls of a board on which every cell is empty.
    pub fn open(size: Size) -> Self {
        let beyond_ring = |last: u8| 1u64 << (last + 2);
        Self {
            size,
            rows: [beyond_ring(size.cols()); ROW_MASKS],
            cols: [beyond_ring(size.rows()); COL_MASKS],
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Blocks an open cell, or opens a blocked one.
    #[inline]
    pub fn toggle(&mut self, pos: Pos) {
        self.rows[usize::from(pos.row) % ROW_MASKS] ^= 1 << pos.col;
        self.cols[usize::from(pos.col) % COL_MASKS] ^= 1 << pos.row;
    }

    /// The blocked cells of a row, with bit `n` for column `n`.
    #[inline]
    pub fn row(&self, row: u8) -> u64 {
        self.rows[usize::from(row) % ROW_MASKS]
    }

    /// The blocked cells of a column, with bit `n` for row `n`.
    #[inline]
    pub fn col(&self, col: u8) -> u64 {
        self.cols[usize::from(col) % COL_MASKS]
    }

    /// Whether a cell of the board has no open neighbour, so that it joins only those it touches.
    #[inline]
    pub fn is_shut(&self, Pos { row, col }: Pos) -> bool {
        let blocked_above = self.row(row - 1);
        let blocked_below = self.row(row + 1);
        let blocked_left = self.row(row) << 1;
        let blocked_right = self.row(row) >> 1;
        let shut = blocked_above & blocked_below & blocked_left & blocked_right;
        (shut >> col) & 1 == 1
    }

    /// The cells that can be seen from `centre` along its row and its column.
    #[inline]
    pub fn cross(&self, centre: Pos) -> Cross {
        Cross {
            centre,
            cols: open_run(self.row(centre.row), centre.col),
            rows: open_run(self.col(centre.col), centre.row),
        }
    }

    /// Whether a straight open line connects two crosses, so that their centres are joined.
    #[inline]
    pub fn bridges(&self, from: &Cross, to: &Cross) -> bool {
        from.faces(to) && (self.column_lanes(from, to) != 0 || self.row_lanes(from, to) != 0)
    }

    /// Whether a line with at most two turns joins two different cells of the board.
    #[inline]
    pub fn joins(&self, from: Pos, to: Pos) -> bool {
        // This is a hot path, and `|` saves the branch that `||` would take.
        if self.is_shut(from) | self.is_shut(to) {
            return from.distance(to) == 1;
        }
        self.bridges(&self.cross(from), &self.cross(to))
    }

    /// The line between two cells that has the fewest turns and, among those, is the shortest.
    pub fn path(&self, Pair(from, to): Pair) -> Option<Path> {
        let from = self.cross(from);
        let to = self.cross(to);
        let by_column = self.path_by_column(&from, &to);
        let by_row = self.path_by_row(&from, &to);
        cheaper(by_column, by_row, |path| (path.turns(), path.length()))
    }

    /// The best line whose lane is a column.
    fn path_by_column(&self, from: &Cross, to: &Cross) -> Option<Path> {
        let start = from.centre;
        let end = to.centre;
        let col = best_lane(self.column_lanes(from, to), start.col, end.col)?;
        let first_corner = Pos::new(start.row, col);
        let second_corner = Pos::new(end.row, col);
        Some(Path::through([start, first_corner, second_corner, end]))
    }

    /// The best line whose lane is a row.
    fn path_by_row(&self, from: &Cross, to: &Cross) -> Option<Path> {
        let start = from.centre;
        let end = to.centre;
        let row = best_lane(self.row_lanes(from, to), start.row, end.row)?;
        let first_corner = Pos::new(row, start.col);
        let second_corner = Pos::new(row, end.col);
        Some(Path::through([start, first_corner, second_corner, end]))
    }

    /// The columns in which a line can run from one cross's row to the other's.
    #[inline]
    fn column_lanes(&self, from: &Cross, to: &Cross) -> u64 {
        let common_cols = from.cols & to.cols;
        open_between(&self.rows, from.centre.row, to.centre.row, common_cols)
    }

    /// The rows in which a line can run from one cross's column to the other's.
    #[inline]
    fn row_lanes(&self, from: &Cross, to: &Cross) -> u64 {
        let common_rows = from.rows & to.rows;
        open_between(&self.cols, from.centre.col, to.centre.col, common_rows)
    }
}

/// The mask of all bits below bit `place`.
#[inline]
fn bits_below(place: u8) -> u64 {
    !(u64::MAX << place)
}

/// The mask of all bits above bit `place`.
#[inline]
fn bits_above(place: u8) -> u64 {
    (u64::MAX << 1) << place
}

/// The run of open cells on both sides of `place` in one row or column, with `place` itself.
#[inline]
fn open_run(blocked: u64, place: u8) -> u64 {
    let walls_before = blocked & bits_below(place);
    let walls_after = blocked & bits_above(place);
    let after_last_wall = u64::MAX << bit_length(walls_before);
    // There is always a next wall, because of the bit beyond the ring.
    let before_next_wall = (walls_after - 1) & !walls_after;
    after_last_wall & before_next_wall
}

/// The place of a mask's highest set bit plus one, or 0 for an empty mask.
///
/// It is read from a float's exponent, because the instruction for it is slow on many x86
/// processors. A row or a column is short enough for the float to be exact.
#[inline]
fn bit_length(mask: u64) -> i64 {
    const MANTISSA_BITS: u32 = 52;
    const EXPONENT_BIAS: i64 = 1023;
    let float = (mask as i64 * 2 + 1) as f64;
    let exponent = float.to_bits() as i64 >> MANTISSA_BITS;
    exponent - EXPONENT_BIAS
}

/// Those of `lanes` that are open in every one of `lines` strictly between `from` and `to`.
#[inline]
fn open_between(lines: &[u64], from: u8, to: u8, mut lanes: u64) -> u64 {
    if lanes == 0 || from == to {
        return 0;
    }
    let low = usize::from(from.min(to));
    let high = usize::from(from.max(to));
    for blocked in &lines[low + 1..high] {
        lanes &= !blocked;
    }
    lanes
}

/// The one of `lanes` that gives the best line between ends that lie in the lanes `from` and `to`.
fn best_lane(mut lanes: u64, from: u8, to: u8) -> Option<u8> {
    // A lane through an end saves a turn.
    let through_ends = lanes & ((1 << from) | (1 << to));
    if through_ends != 0 {
        lanes = through_ends;
    }
    // Lanes between the ends are equally short, and others are longer the further out they lie. So
    // the best is the nearest on one side or the other of the lower end.
    let before_ends = bits_below(from.min(to));
    let nearest_before = highest_lane(lanes & before_ends);
    let nearest_after = lowest_lane(lanes & !before_ends);
    let distance = |lane: u8| from.abs_diff(lane) + to.abs_diff(lane);
    cheaper(nearest_before, nearest_after, distance)
}

fn highest_lane(lanes: u64) -> Option<u8> {
    lanes.checked_ilog2().map(|lane| lane as u8)
}

fn lowest_lane(lanes: u64) -> Option<u8> {
    if lanes == 0 {
        return None;
    }
    Some(lanes.trailing_zeros() as u8)
}

/// The cheaper of two choices, either of which may be missing. The first wins a tie.
fn cheaper<T: Copy, Cost: Ord>(
    first: Option<T>,
    second: Option<T>,
    cost: impl Fn(T) -> Cost,
) -> Option<T> {
    match (first, second) {
        (Some(first), Some(second)) if cost(second) < cost(first) => Some(second),
        _ => first.or(second),
    }
}
