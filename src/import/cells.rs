//! Puts cells that another game has placed anywhere onto the smallest board that holds them.

use super::{ParsedBoard, TextError, Warning};
use crate::rules::{Board, Layout, Pos, Shift, Size};
use std::collections::BTreeSet;

/// A cell in another game's coordinates. These sort in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub y: i32,
    pub x: i32,
}

/// The part of another game's plane that becomes the board.
pub struct Crop {
    top_left: Point,
    pub size: Size,
}

impl Crop {
    /// The smallest crop that holds all of `points`.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Result<Self, TextError> {
        let mut points = points.into_iter();
        let mut least = points.next().ok_or(TextError::EmptyLayout)?;
        let mut most = least;
        for Point { x, y } in points {
            least.x = least.x.min(x);
            least.y = least.y.min(y);
            most.x = most.x.max(x);
            most.y = most.y.max(y);
        }
        let cols = (most.x.abs_diff(least.x) as usize).saturating_add(1);
        let rows = (most.y.abs_diff(least.y) as usize).saturating_add(1);
        Ok(Self {
            top_left: least,
            size: Size::new(cols, rows).map_err(TextError::LayoutSize)?,
        })
    }

    /// Where a point that lies in the crop is on the board.
    pub fn pos_of(&self, point: Point) -> Pos {
        let row = point.y - self.top_left.y + 1;
        let col = point.x - self.top_left.x + 1;
        Pos::new(row as u8, col as u8)
    }
}

/// A shape with a slot in each cell. Of an odd number, the last is left out.
pub fn shape(name: Option<&str>, mut cells: BTreeSet<Point>) -> Result<ParsedBoard, TextError> {
    let count = cells.len();
    let is_odd = count % 2 == 1;
    if is_odd {
        cells.pop_last();
    }
    let crop = Crop::around(cells.iter().copied())?;
    let mut layout = Layout::from(Board::empty(crop.size, Shift::None));
    layout.slots = cells.into_iter().map(|cell| crop.pos_of(cell)).collect();
    let mut board = ParsedBoard::foreign(name, layout);
    if is_odd {
        board.warnings.push(Warning::OddCells { count });
    }
    Ok(board)
}
