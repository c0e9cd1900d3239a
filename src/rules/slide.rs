//! How tiles slide: one pass of a shift rule over every row or every column.
//!
//! A *line* is a row or a column. Its *start* is its left or top end, and a *place* is a cell of
//! it, counted from 1. A set of places is a bit mask, as in [`Walls`].

use super::{Direction, Pos, Size, Walls};

/// One tile's move from one cell to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slide {
    pub from: Pos,
    pub to: Pos,
}

/// Anything that holds tiles for a shift rule to move.
pub trait Sliding {
    /// Which cells are not empty.
    fn walls(&self) -> &Walls;
    /// Whether what stands in a cell never moves. This is asked only of cells that are not empty.
    fn is_stone(&self, pos: Pos) -> bool;
    /// Moves a tile to an empty cell, and updates the walls.
    fn slide(&mut self, slide: Slide);
}

/// Whether a pass moves tiles within rows or within columns.
#[derive(Clone, Copy)]
enum Lines {
    Rows,
    Columns,
}

impl Lines {
    /// How many such lines a board has.
    fn count(self, size: Size) -> u8 {
        match self {
            Self::Rows => size.rows(),
            Self::Columns => size.cols(),
        }
    }

    /// How many places each line has.
    fn length(self, size: Size) -> u8 {
        match self {
            Self::Rows => size.cols(),
            Self::Columns => size.rows(),
        }
    }

    /// The places of a line that are not empty.
    #[inline(always)]
    fn blocked(self, walls: &Walls, line: u8) -> u64 {
        match self {
            Self::Rows => walls.row(line),
            Self::Columns => walls.col(line),
        }
    }

    /// The cell at a place of a line.
    #[inline(always)]
    fn cell(self, line: u8, place: u32) -> Pos {
        match self {
            Self::Rows => Pos::new(line, place as u8),
            Self::Columns => Pos::new(place as u8, line),
        }
    }
}

/// Where the tiles of a line go. Of an odd count, the first half is the smaller.
#[derive(Clone, Copy)]
enum Flow {
    ToStart,
    ToEnd,
    /// Each half of the line goes to its own end.
    Split,
    /// Both halves of the line go to the middle.
    Join,
    /// The upper rows go left and the lower ones right, or the left columns down and the right up.
    Shear,
}

/// The places of one line, divided by the way in which their tiles move.
struct Stretches {
    to_start: u64,
    to_end: u64,
}

/// One sweep over all rows or all columns, which slides each tile as far as it can go.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    lines: Lines,
    flow: Flow,
}

impl Pass {
    pub const DOWN: Self = Self::new(Lines::Columns, Flow::ToEnd);
    pub const UP: Self = Self::new(Lines::Columns, Flow::ToStart);
    pub const LEFT: Self = Self::new(Lines::Rows, Flow::ToStart);
    pub const RIGHT: Self = Self::new(Lines::Rows, Flow::ToEnd);
    pub const SPLIT_COLUMNS: Self = Self::new(Lines::Columns, Flow::Split);
    pub const SPLIT_ROWS: Self = Self::new(Lines::Rows, Flow::Split);
    pub const JOIN_COLUMNS: Self = Self::new(Lines::Columns, Flow::Join);
    pub const JOIN_ROWS: Self = Self::new(Lines::Rows, Flow::Join);
    pub const SHEAR_COLUMNS: Self = Self::new(Lines::Columns, Flow::Shear);
    pub const SHEAR_ROWS: Self = Self::new(Lines::Rows, Flow::Shear);

    const fn new(lines: Lines, flow: Flow) -> Self {
        Self { lines, flow }
    }

    /// Slides the tiles of every line.
    #[inline(always)]
    pub fn apply(self, tiles: &mut impl Sliding) {
        let size = tiles.walls().size();
        for index in 0..self.lines.count(size) {
            let line = index + 1;
            let stretches = self.stretches(line, size);
            self.pack::<true>(tiles, line, stretches.to_start);
            self.pack::<false>(tiles, line, stretches.to_end);
        }
    }

    /// The direction in which this pass pulls a tile at `pos`.
    #[inline]
    pub fn pull(self, pos: Pos, size: Size) -> Direction {
        match self.lines {
            Lines::Rows if self.goes_to_start(pos.row, pos.col, size) => Direction::Left,
            Lines::Rows => Direction::Right,
            Lines::Columns if self.goes_to_start(pos.col, pos.row, size) => Direction::Up,
            Lines::Columns => Direction::Down,
        }
    }

    #[inline]
    fn goes_to_start(self, line: u8, place: u8, size: Size) -> bool {
        self.stretches(line, size).to_start & (1 << place) != 0
    }

    #[inline]
    fn stretches(self, line: u8, size: Size) -> Stretches {
        let length = self.lines.length(size);
        let whole = first_places(length);
        let first_half = first_places(length / 2);
        let to_start = match self.flow {
            Flow::ToStart => whole,
            Flow::ToEnd => 0,
            Flow::Split => first_half,
            Flow::Join => whole ^ first_half,
            Flow::Shear if self.shears_to_start(line, size) => whole,
            Flow::Shear => 0,
        };
        Stretches {
            to_start,
            to_end: whole ^ to_start,
        }
    }

    #[inline]
    fn shears_to_start(self, line: u8, size: Size) -> bool {
        let is_in_first_half = line <= self.lines.count(size) / 2;
        match self.lines {
            Lines::Rows => is_in_first_half,
            Lines::Columns => !is_in_first_half,
        }
    }

    /// Slides the tiles in one stretch of a line towards its start or its end, up to any stone.
    ///
    /// The direction is a constant so that the solver's hot loop is compiled once for each.
    #[inline(always)]
    fn pack<const TO_START: bool>(self, tiles: &mut impl Sliding, line: u8, stretch: u64) {
        let blocked = stretch & self.lines.blocked(tiles.walls(), line);
        let gaps = stretch ^ blocked;
        let just_behind_gaps = if TO_START { gaps << 1 } else { gaps >> 1 };
        if blocked & just_behind_gaps == 0 {
            return;
        }

        // The next tile comes to rest at `landing`. Whatever is behind the first gap waits its turn.
        let mut landing = foremost::<TO_START>(gaps);
        let from_landing_on = u64::MAX << landing;
        let behind_landing = if TO_START {
            from_landing_on
        } else {
            !from_landing_on
        };
        let mut waiting = blocked & behind_landing;
        while waiting != 0 {
            let place = foremost::<TO_START>(waiting);
            waiting ^= 1 << place;
            let from = self.lines.cell(line, place);
            if tiles.is_stone(from) {
                landing = place;
            } else if place != landing {
                let to = self.lines.cell(line, landing);
                tiles.slide(Slide { from, to });
            }
            landing = if TO_START { landing + 1 } else { landing - 1 };
        }
    }
}

/// The places from 1 to `count`. Place 0 is on the ring.
#[inline]
fn first_places(count: u8) -> u64 {
    (2 << count) - 2
}

/// The one of `places` that is furthest in the direction of travel. There must be at least one.
#[inline(always)]
fn foremost<const TO_START: bool>(places: u64) -> u32 {
    if TO_START {
        places.trailing_zeros()
    } else {
        places.ilog2()
    }
}
