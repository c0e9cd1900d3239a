//! Coordinates: cells, pairs of cells, sizes and directions.

use super::{MAX_COLS, MAX_ROWS};
use crate::i18n::{Phrase, t};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering::{Equal, Greater, Less};
use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

/// The place of a cell, with rows and columns counted from 1.
///
/// A line may also run through the ring of cells round the board: row and column 0, and the row
/// and column after the last.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize,
)]
pub struct Pos {
    pub row: u8,
    pub col: u8,
}

impl Pos {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The number of steps from here to `other` along rows and columns.
    pub fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The four cells that share a side with this one.
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The next cell in a direction. From a cell of the board, that is at worst on the ring.
    pub fn step(self, direction: Direction) -> Self {
        let (rows, cols) = direction.delta();
        Self::new(
            self.row.saturating_add_signed(rows),
            self.col.saturating_add_signed(cols),
        )
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// Two cells to join, in the order they were picked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pair(pub Pos, pub Pos);

impl Pair {
    pub fn contains(self, pos: Pos) -> bool {
        let Self(first, second) = self;
        pos == first || pos == second
    }

    /// Whether both pairs name the same two cells, in either order.
    pub fn same_cells(self, other: Self) -> bool {
        let Self(first, second) = other;
        self.contains(first) && self.contains(second)
    }

    /// The same two cells, picked in the other order.
    pub fn reversed(self) -> Self {
        let Self(first, second) = self;
        Self(second, first)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction from one cell to another, if they are different cells of one row or column.
    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
            (Less, Equal) => Some(Self::Up),
            (Greater, Equal) => Some(Self::Down),
            (Equal, Less) => Some(Self::Left),
            (Equal, Greater) => Some(Self::Right),
            _ => None,
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub const fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// The change of row and of column in one step.
    pub const fn delta(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}

/// The numbers of columns and rows of a board, which are always within the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    cols: u8,
    rows: u8,
}

/// Why two numbers, or a text such as `18x8`, are not a [`Size`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum SizeError {
    /// It is not two numbers above zero.
    Malformed,
    TooWide,
    TooTall,
}

impl From<SizeError> for Phrase {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::Malformed => t!("error-size"),
            SizeError::TooWide => t!("error-too-wide", limit = MAX_COLS),
            SizeError::TooTall => t!("error-too-tall", limit = MAX_ROWS),
        }
    }
}

impl Size {
    pub fn new(cols: usize, rows: usize) -> Result<Self, SizeError> {
        if cols == 0 || rows == 0 {
            return Err(SizeError::Malformed);
        }
        if cols > usize::from(MAX_COLS) {
            return Err(SizeError::TooWide);
        }
        if rows > usize::from(MAX_ROWS) {
            return Err(SizeError::TooTall);
        }
        Ok(Self {
            cols: cols as u8,
            rows: rows as u8,
        })
    }

    /// The nearest size within the limits.
    pub const fn clamped(cols: u8, rows: u8) -> Self {
        Self {
            cols: clamp_side(cols, MAX_COLS),
            rows: clamp_side(rows, MAX_ROWS),
        }
    }

    pub fn cols(self) -> u8 {
        self.cols
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    /// Whether a cell is on the board. The ring is not.
    pub fn contains(self, pos: Pos) -> bool {
        (1..=self.rows).contains(&pos.row) && (1..=self.cols).contains(&pos.col)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (1..=self.rows).flat_map(move |row| (1..=self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The next cell in a direction, where a step off one edge comes back at the opposite one.
    pub fn step_round(self, pos: Pos, direction: Direction) -> Pos {
        let next = pos.step(direction);
        Pos::new(wrap(next.row, self.rows), wrap(next.col, self.cols))
    }

    /// The place of a cell of the board in reading order, from 0.
    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.row - 1) * usize::from(self.cols) + usize::from(pos.col - 1)
    }
}

/// `length.clamp(1, most)`, which cannot be called in a `const fn`.
const fn clamp_side(length: u8, most: u8) -> u8 {
    if length == 0 {
        1
    } else if length > most {
        most
    } else {
        length
    }
}

/// Brings a row or column of the ring back into `1..=count`, from the other side.
fn wrap(place: u8, count: u8) -> u8 {
    (place + count - 1) % count + 1
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let Some((cols, rows)) = text.split_once(['x', 'X', '×', '*']) else {
            return Err(SizeError::Malformed);
        };
        Self::new(parse_side(cols)?, parse_side(rows)?)
    }
}

fn parse_side(word: &str) -> Result<usize, SizeError> {
    match word.trim().parse::<usize>() {
        Ok(length) => Ok(length),
        // An enormous number is well formed, so the message should name the limit.
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        Err(_) => Err(SizeError::Malformed),
    }
}
