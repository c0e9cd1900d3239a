//! Where each cell of a board is.
//!
//! [`Geometry`] alone says where a cell is. Layout, paths and hit tests all ask it, and every edge
//! falls on a whole physical pixel, so they agree at any scale.
//!
//! A board may be shown turned, if that suits the window. Turning belongs to the view alone, and
//! the game never sees it. So a cell has its position on the board, and one at which it is *shown*.

use crate::rules::{Direction, Pos, Size};
use iced::{Point, Rectangle, Vector};
use std::ops::RangeInclusive;

/// The width of the ring round the board, which paths run through, as a share of a cell.
const RING: f32 = 0.42;
/// The least width of a cell, as a share of its height. A cell stretches to fill the window.
const NARROWEST: f32 = 0.76;
/// The greatest width of a cell, as a share of its height.
const WIDEST: f32 = 0.92;
/// The greatest height of a cell, in units of layout.
pub(super) const MAX_CELL_HEIGHT: f32 = 132.0;
/// How much wider turning a board must make its tiles. It is the width that bounds a face.
const WORTH_TURNING: f32 = 1.05;
/// Keeps a length that is a whole number of pixels from being rounded down to one less.
const ROUNDING_ALLOWANCE: f32 = 0.001;

/// The place and the size of a board in the window, in units of layout.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Geometry {
    /// The board's own rows and columns.
    pub size: Size,
    /// Whether the board has had a quarter turn clockwise, so that its top row is shown as the
    /// right column.
    pub is_turned: bool,
    /// The top left corner of the cells as they are shown.
    pub origin: Point,
    /// The size of one cell.
    pub cell: iced::Size,
    /// The part of the window that shows the board, or as much of it as there is room for.
    pub area: Rectangle,
    /// Physical pixels to a unit of layout.
    pub(super) scale: f32,
}

impl Geometry {
    /// The largest board that fits `area`, with `scale` physical pixels to each of its units.
    pub fn fit(area: Rectangle, scale: f32, size: Size) -> Self {
        Self::unfitted(area, scale, size).fitted()
    }

    /// The largest board that fits `area`. A wide board with small tiles is turned to fill a tall area.
    pub fn fit_or_turn(area: Rectangle, scale: f32, size: Size) -> Self {
        let upright = Self::fit(area, scale, size);
        let turned = Self {
            is_turned: true,
            ..upright
        }
        .fitted();

        let is_wide = size.cols() > size.rows();
        let has_small_tiles = upright.cell.height < MAX_CELL_HEIGHT / 2.0;
        let gains_by_turning = turned.cell.width >= WORTH_TURNING * upright.cell.width;
        if is_wide && has_small_tiles && gains_by_turning {
            turned
        } else {
            upright
        }
    }

    /// An upright board whose cells have yet to be sized and placed.
    fn unfitted(area: Rectangle, scale: f32, size: Size) -> Self {
        Self {
            size,
            is_turned: false,
            origin: area.position(),
            cell: iced::Size::UNIT,
            area,
            scale,
        }
    }

    /// The same board in the middle of its area, with the largest cells that fit.
    fn fitted(self) -> Self {
        let room_across = self.area.width / (f32::from(self.shown_cols()) + 2.0 * RING);
        let room_down = self.area.height / (f32::from(self.shown_rows()) + 2.0 * RING);
        let height = room_down.min(room_across / NARROWEST).min(MAX_CELL_HEIGHT);
        let width = room_across.min(height * WIDEST);
        self.with_cell(iced::Size::new(width, height), Vector::ZERO)
    }

    /// The same board with cells of another size, and with its middle `offset` from that of the area.
    pub(super) fn with_cell(mut self, cell: iced::Size, offset: Vector) -> Self {
        self.cell.width = self.floor_to_pixels(cell.width);
        self.cell.height = self.floor_to_pixels(cell.height);
        let corner = self.area.center() + offset - Vector::from(self.extent()) * 0.5;
        self.origin.x = self.round_to_pixel(corner.x);
        self.origin.y = self.round_to_pixel(corner.y);
        self
    }

    /// Shortens a length to a whole number of physical pixels, and at least one.
    fn floor_to_pixels(&self, length: f32) -> f32 {
        let pixels = (length * self.scale + ROUNDING_ALLOWANCE).floor();
        pixels.max(1.0) / self.scale
    }

    fn round_to_pixel(&self, coordinate: f32) -> f32 {
        (coordinate * self.scale).round() / self.scale
    }

    fn shown_cols(&self) -> u8 {
        if self.is_turned {
            self.size.rows()
        } else {
            self.size.cols()
        }
    }

    fn shown_rows(&self) -> u8 {
        if self.is_turned {
            self.size.cols()
        } else {
            self.size.rows()
        }
    }

    /// The size of all the cells together.
    pub fn extent(&self) -> iced::Size {
        let width = f32::from(self.shown_cols()) * self.cell.width;
        let height = f32::from(self.shown_rows()) * self.cell.height;
        iced::Size::new(width, height)
    }

    /// The bounds of all the cells.
    pub fn without_ring(&self) -> Rectangle {
        Rectangle::new(self.origin, self.extent())
    }

    /// The bounds of all the cells and the ring round them.
    pub fn with_ring(&self) -> Rectangle {
        let above_and_below = RING * self.cell.height;
        let at_the_sides = RING * self.cell.width;
        self.without_ring().expand([above_and_below, at_the_sides])
    }

    /// The row and column at which a cell is shown.
    pub fn shown(&self, pos: Pos) -> Pos {
        if self.is_turned {
            Pos::new(pos.col, (self.size.rows() + 1).saturating_sub(pos.row))
        } else {
            pos
        }
    }

    /// The cell that is shown at a row and column.
    pub fn cell_shown_at(&self, row: u8, col: u8) -> Pos {
        if self.is_turned {
            Pos::new(self.size.rows() + 1 - col, row)
        } else {
            Pos::new(row, col)
        }
    }

    /// Turns a direction on the board into the one in which it is shown.
    pub fn on_screen(&self, direction: Direction) -> Direction {
        if self.is_turned {
            direction.clockwise()
        } else {
            direction
        }
    }

    /// Turns a direction on the screen into the one that it is on the board.
    pub fn on_board(&self, direction: Direction) -> Direction {
        if self.is_turned {
            direction.clockwise().opposite()
        } else {
            direction
        }
    }

    /// The rows and the columns, as they are shown, of which any part is in the area.
    pub fn in_sight(&self) -> [RangeInclusive<u8>; 2] {
        let top_left = self.area.position() - self.origin;
        let first_row = self.shown_row_at(top_left.y);
        let last_row = self.shown_row_at(top_left.y + self.area.height);
        let first_col = self.shown_col_at(top_left.x);
        let last_col = self.shown_col_at(top_left.x + self.area.width);
        [first_row..=last_row, first_col..=last_col]
    }

    /// The row that is shown `y` below the origin, or the nearest one.
    fn shown_row_at(&self, y: f32) -> u8 {
        line_at(y, self.cell.height, self.shown_rows())
    }

    /// The column that is shown `x` to the right of the origin, or the nearest one.
    fn shown_col_at(&self, x: f32) -> u8 {
        line_at(x, self.cell.width, self.shown_cols())
    }

    /// Where a cell is in the window.
    pub fn bounds(&self, pos: Pos) -> Rectangle {
        let shown = self.shown(pos);
        let x = self.origin.x + (f32::from(shown.col) - 1.0) * self.cell.width;
        let y = self.origin.y + (f32::from(shown.row) - 1.0) * self.cell.height;
        Rectangle::new(Point::new(x, y), self.cell)
    }

    /// The stereo position for a cell's sounds, from -1 at the board's left edge to 1 at its right.
    pub fn pan(&self, pos: Pos) -> f32 {
        let from_left = self.centre(pos).x - self.origin.x;
        2.0 * from_left / self.extent().width - 1.0
    }

    /// The cell that shows at a point of the window, if any does.
    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        if !self.area.contains(point) || !self.without_ring().contains(point) {
            return None;
        }
        let from_origin = point - self.origin;
        let row = self.shown_row_at(from_origin.y);
        let col = self.shown_col_at(from_origin.x);
        Some(self.cell_shown_at(row, col))
    }

    /// The middle of a cell, or of the narrow band that stands for a cell of the ring.
    pub fn centre(&self, pos: Pos) -> Point {
        let shown = self.shown(pos);
        let x = self.origin.x + middle_of_line(shown.col, self.shown_cols()) * self.cell.width;
        let y = self.origin.y + middle_of_line(shown.row, self.shown_rows()) * self.cell.height;
        Point::new(x, y)
    }
}

/// Which of `count` rows or columns is nearest to a `distance` from the board's edge, counted from 1.
fn line_at(distance: f32, cell_length: f32, count: u8) -> u8 {
    let line = (distance / cell_length).floor() + 1.0;
    line.clamp(1.0, count.into()) as u8
}

/// How many cells from the board's edge the middle of a row or a column is. Those before the first
/// and after the last are the ring.
fn middle_of_line(line: u8, count: u8) -> f32 {
    let middle = f32::from(line) - 0.5;
    middle.clamp(-RING / 2.0, f32::from(count) + RING / 2.0)
}

/// A square in the middle of `bounds`, with a side of `share` of its width.
pub fn square_in(bounds: Rectangle, share: f32) -> Rectangle {
    const SMALLEST_SIDE: f32 = 3.0;
    let side = (bounds.width * share).max(SMALLEST_SIDE);
    let corner = bounds.center() - Vector::new(side, side) * 0.5;
    Rectangle::new(corner, iced::Size::new(side, side))
}
