//! Coordinates: cells, pairs of cells, sizes and directions.

use super::{MAX_COLS, MAX_ROWS};
use crate::i18n::{Phrase, t};
use std::fmt;
use std::str::FromStr;

/// A cell, counted from 1. The outer ring is row and column 0, and one past the last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Pos {
    pub row: u8,
    pub col: u8,
}

impl Pos {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Steps from here to `other` along rows and columns.
    pub fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The four cells that share a side with this one.
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|way| self.step(way))
    }

    /// The next cell that way. From a cell of the board it is at worst on the ring.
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pair(pub Pos, pub Pos);

impl Pair {
    pub fn contains(self, pos: Pos) -> bool {
        self.0 == pos || self.1 == pos
    }

    /// Whether both name the same two cells, in either order.
    pub fn same_cells(self, other: Self) -> bool {
        self.contains(other.0) && self.contains(other.1)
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

    /// From one cell to another of its row or column.
    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        use std::cmp::Ordering::{Equal, Greater, Less};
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

/// Columns and rows of a board, always within the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    cols: u8,
    rows: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum SizeError {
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
        match (u8::try_from(cols), u8::try_from(rows)) {
            (Ok(0), _) | (_, Ok(0)) => Err(SizeError::Malformed),
            (Ok(cols @ ..=MAX_COLS), Ok(rows @ ..=MAX_ROWS)) => Ok(Self { cols, rows }),
            (Ok(..=MAX_COLS), _) => Err(SizeError::TooTall),
            _ => Err(SizeError::TooWide),
        }
    }

    /// The nearest size within the limits.
    pub const fn clamped(cols: u8, rows: u8) -> Self {
        const fn within(value: u8, most: u8) -> u8 {
            if value == 0 {
                1
            } else if value > most {
                most
            } else {
                value
            }
        }
        Self {
            cols: within(cols, MAX_COLS),
            rows: within(rows, MAX_ROWS),
        }
    }

    pub fn cols(self) -> u8 {
        self.cols
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn area(self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    pub fn contains(self, pos: Pos) -> bool {
        (1..=self.rows).contains(&pos.row) && (1..=self.cols).contains(&pos.col)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (1..=self.rows).flat_map(move |row| (1..=self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The next cell that way, and round the edges.
    pub fn step_round(self, pos: Pos, direction: Direction) -> Pos {
        let (to, wrap) = (pos.step(direction), |place: u8, count: u8| {
            (place + count - 1) % count + 1
        });
        Pos::new(wrap(to.row, self.rows), wrap(to.col, self.cols))
    }

    /// The place of a cell of the board in reading order.
    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.row - 1) * usize::from(self.cols) + usize::from(pos.col - 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let number = |word: &str| match word.trim().parse::<usize>() {
            Ok(number) => Ok(number),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(usize::MAX),
            Err(_) => Err(SizeError::Malformed),
        };
        let (cols, rows) = text
            .split_once(['x', 'X', '×', '*'])
            .ok_or(SizeError::Malformed)?;
        Self::new(number(cols)?, number(rows)?)
    }
}
