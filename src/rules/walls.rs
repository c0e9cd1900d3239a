//! The pathfinder: the cross method over a bit mask for each row and column.

use super::{MAX_COLS, MAX_ROWS, Pair, Path, Pos, Size};

/// Powers of two with room for the ring, so that a masked index needs no bounds check.
const ROWS: usize = (MAX_ROWS as usize + 2).next_power_of_two();
const COLS: usize = (MAX_COLS as usize + 2).next_power_of_two();

/// Which cells block a line. One more bit past the ring ends every ray.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Walls {
    size: Size,
    rows: [u64; ROWS],
    cols: [u64; COLS],
}

/// The cells that rays from one cell reach before they are blocked, that cell included.
#[derive(Debug, Clone, Copy, Default)]
pub struct Cross {
    pub centre: Pos,
    /// A bit for each column reached along the row.
    level: u64,
    /// A bit for each row reached along the column.
    upright: u64,
}

impl Cross {
    /// Whether the two reach a common row or column, as any two that can be joined do.
    #[inline]
    pub fn faces(&self, other: &Self) -> bool {
        (self.level & other.level) | (self.upright & other.upright) != 0
    }
}

impl Walls {
    pub fn open(size: Size) -> Self {
        Self {
            size,
            rows: [4 << size.cols(); _],
            cols: [4 << size.rows(); _],
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Blocks an open cell, or opens a blocked one.
    #[inline]
    pub fn toggle(&mut self, pos: Pos) {
        self.rows[usize::from(pos.row) % ROWS] ^= 1 << pos.col;
        self.cols[usize::from(pos.col) % COLS] ^= 1 << pos.row;
    }

    #[inline]
    pub fn row(&self, row: u8) -> u64 {
        self.rows[usize::from(row) % ROWS]
    }

    #[inline]
    pub fn col(&self, col: u8) -> u64 {
        self.cols[usize::from(col) % COLS]
    }

    /// Whether a cell of the board has no open neighbour, so that it joins only those it touches.
    #[inline]
    pub fn is_shut(&self, Pos { row, col }: Pos) -> bool {
        (self.row(row - 1) & self.row(row + 1) & self.row(row) << 1 & self.row(row) >> 1) >> col & 1
            == 1
    }

    #[inline]
    pub fn cross(&self, centre: Pos) -> Cross {
        Cross {
            centre,
            level: reach(self.row(centre.row), centre.col),
            upright: reach(self.col(centre.col), centre.row),
        }
    }

    /// Whether a straight open line connects two crosses.
    #[inline]
    pub fn bridges(&self, a: &Cross, b: &Cross) -> bool {
        a.faces(b) && (self.upright_lanes(a, b) != 0 || self.level_lanes(a, b) != 0)
    }

    /// Whether a line with at most two turns joins two different cells of the board.
    #[inline]
    pub fn joins(&self, a: Pos, b: Pos) -> bool {
        if self.is_shut(a) | self.is_shut(b) {
            return a.distance(b) == 1;
        }
        self.bridges(&self.cross(a), &self.cross(b))
    }

    /// The line with the fewest turns and, among those, the shortest.
    pub fn path(&self, Pair(a, b): Pair) -> Option<Path> {
        let (from, to) = (self.cross(a), self.cross(b));
        let upright = best_lane(self.upright_lanes(&from, &to), a.col, b.col)
            .map(|col| Path::through([a, Pos::new(a.row, col), Pos::new(b.row, col), b]));
        let level = best_lane(self.level_lanes(&from, &to), a.row, b.row)
            .map(|row| Path::through([a, Pos::new(row, a.col), Pos::new(row, b.col), b]));
        upright
            .into_iter()
            .chain(level)
            .min_by_key(|path| (path.turns(), path.length()))
    }

    /// The columns in which a line can run from one cross's row to the other's.
    #[inline]
    fn upright_lanes(&self, a: &Cross, b: &Cross) -> u64 {
        open_between(&self.rows, a.centre.row, b.centre.row, a.level & b.level)
    }

    #[inline]
    fn level_lanes(&self, a: &Cross, b: &Cross) -> u64 {
        open_between(
            &self.cols,
            a.centre.col,
            b.centre.col,
            a.upright & b.upright,
        )
    }
}

/// The run of open bits on both sides of `at`, with `at` itself.
#[inline]
fn reach(line: u64, at: u8) -> u64 {
    let after = line & (!1 << at);
    let before = line & !(!0 << at);
    // A float's exponent gives the highest set bit; the instruction for that is slow on many x86s.
    let first_open = ((before as i64 * 2 + 1) as f64).to_bits() as i64 >> 52;
    (after - 1) & !after & (!0 << (first_open - 1023))
}

#[inline]
fn open_between(lines: &[u64], a: u8, b: u8, mut lanes: u64) -> u64 {
    if lanes == 0 || a == b {
        return 0;
    }
    for line in &lines[usize::from(a.min(b)) + 1..usize::from(a.max(b))] {
        lanes &= !line;
    }
    lanes
}

/// A lane through an end saves a turn. Otherwise the best lies between the ends or next to them.
fn best_lane(lanes: u64, a: u8, b: u8) -> Option<u8> {
    let through_ends = lanes & (1 << a | 1 << b);
    let lanes = if through_ends == 0 {
        lanes
    } else {
        through_ends
    };
    let (before, after) = (lanes & !(!0 << a.min(b)), lanes & (!0 << a.min(b)));
    let nearest = [
        before.checked_ilog2(),
        (after != 0).then(|| after.trailing_zeros()),
    ];
    let lanes = nearest.into_iter().flatten().map(|lane| lane as u8);
    lanes.min_by_key(|&lane| a.abs_diff(lane) + b.abs_diff(lane))
}
