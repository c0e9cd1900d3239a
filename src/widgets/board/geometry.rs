//! Where each cell of a board is. Layout, drawing and hit testing all ask here, and every edge falls
//! on a whole physical pixel, so they agree at any scale.

use crate::rules::{Direction, Pos, Size};
use iced::{Point, Rectangle, Vector};
use std::ops::RangeInclusive;

/// The outer ring's width, as a share of a cell.
pub(super) const RING: f32 = 0.42;
/// A cell's width as a share of its height. It stretches within these to fill the window.
const NARROWEST: f32 = 0.76;
const WIDEST: f32 = 0.92;
pub(super) const TALLEST: f32 = 132.0;
/// How much wider turning a board must make its tiles. It is the width that bounds a face.
const WORTH_TURNING: f32 = 1.05;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Geometry {
    pub size: Size,
    /// A quarter turn clockwise, so that the board's top row is the screen's right column.
    pub is_turned: bool,
    /// The top left corner of the cells as they are shown.
    pub origin: Point,
    pub cell: iced::Size,
    /// The part of the window that shows the board, or as much of it as there is room for.
    pub area: Rectangle,
    /// Physical pixels to a unit of layout.
    pub(super) scale: f32,
}

impl Geometry {
    /// The largest board that fits `area`, with `scale` physical pixels to each of its units.
    pub fn fit(area: Rectangle, scale: f32, size: Size) -> Self {
        Self::fit_as(area, scale, size, false)
    }

    /// The same, but in a tall area a wide board is turned to fill it.
    pub fn fit_or_turn(area: Rectangle, scale: f32, size: Size) -> Self {
        let [plain, turned] =
            [false, true].map(|is_turned| Self::fit_as(area, scale, size, is_turned));
        let gains = turned.cell.width >= WORTH_TURNING * plain.cell.width;
        if gains && size.cols() > size.rows() && plain.cell.height < TALLEST / 2.0 {
            turned
        } else {
            plain
        }
    }

    fn fit_as(area: Rectangle, scale: f32, size: Size, is_turned: bool) -> Self {
        let unit = Self {
            size,
            is_turned,
            origin: area.position(),
            cell: iced::Size::UNIT,
            area,
            scale,
        };
        let counts = unit.extent();
        let (room_across, room_down) = (
            area.width / (counts.width + 2.0 * RING),
            area.height / (counts.height + 2.0 * RING),
        );
        let height = room_down.min(room_across / NARROWEST).min(TALLEST);
        unit.with_cell(
            iced::Size::new(room_across.min(height * WIDEST), height),
            Vector::ZERO,
        )
    }

    /// With the middle of the board `offset` from that of the area.
    pub(super) fn with_cell(self, cell: iced::Size, offset: Vector) -> Self {
        let whole = |length: f32| (length * self.scale + 0.001).floor().max(1.0) / self.scale;
        let sized = Self {
            cell: iced::Size::new(whole(cell.width), whole(cell.height)),
            ..self
        };
        let corner = self.area.center() + offset - Vector::from(sized.extent()) * 0.5;
        let snap = |at: f32| (at * self.scale).round() / self.scale;
        Self {
            origin: Point::new(snap(corner.x), snap(corner.y)),
            ..sized
        }
    }

    /// The columns and rows as they are shown.
    fn counts(&self) -> (u8, u8) {
        let (cols, rows) = (self.size.cols(), self.size.rows());
        if self.is_turned {
            (rows, cols)
        } else {
            (cols, rows)
        }
    }

    /// The size of all the cells together.
    pub fn extent(&self) -> iced::Size {
        let (cols, rows) = self.counts();
        iced::Size::new(
            f32::from(cols) * self.cell.width,
            f32::from(rows) * self.cell.height,
        )
    }

    /// The cells and the ring.
    pub fn with_ring(&self) -> Rectangle {
        Rectangle::new(self.origin, self.extent())
            .expand([RING * self.cell.height, RING * self.cell.width])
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

    /// How a direction on the board looks.
    pub fn on_screen(&self, direction: Direction) -> Direction {
        if self.is_turned {
            direction.clockwise()
        } else {
            direction
        }
    }

    /// What a direction on the screen is to the board.
    pub fn on_board(&self, direction: Direction) -> Direction {
        if self.is_turned {
            direction.clockwise().opposite()
        } else {
            direction
        }
    }

    /// The rows and the columns, as they are shown, of which any part is in the area.
    pub fn in_sight(&self) -> [RangeInclusive<u8>; 2] {
        let (cols, rows) = self.counts();
        let along = |from: f32, length: f32, cell: f32, count: u8| {
            let place = |at: f32| ((at / cell).floor() + 1.0).clamp(1.0, count.into()) as u8;
            place(from)..=place(from + length)
        };
        let from = self.area.position() - self.origin;
        [
            along(from.y, self.area.height, self.cell.height, rows),
            along(from.x, self.area.width, self.cell.width, cols),
        ]
    }

    pub fn bounds(&self, pos: Pos) -> Rectangle {
        let Pos { row, col } = self.shown(pos);
        let x = self.origin.x + (f32::from(col) - 1.0) * self.cell.width;
        let y = self.origin.y + (f32::from(row) - 1.0) * self.cell.height;
        Rectangle::new(Point::new(x, y), self.cell)
    }

    /// How far across the board a cell is shown, from -1 to 1.
    pub fn pan(&self, pos: Pos) -> f32 {
        2.0 * (self.centre(pos).x - self.origin.x) / self.extent().width - 1.0
    }

    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        let is_on_board =
            self.area.contains(point) && Rectangle::new(self.origin, self.extent()).contains(point);
        let (within, (cols, rows)) = (point - self.origin, self.counts());
        let place = |at: f32, cell: f32, count: u8| ((at / cell) as u8).min(count - 1) + 1;
        is_on_board.then(|| {
            self.cell_shown_at(
                place(within.y, self.cell.height, rows),
                place(within.x, self.cell.width, cols),
            )
        })
    }

    /// The middle of a cell, or of the narrow band that stands for the ring.
    pub fn centre(&self, pos: Pos) -> Point {
        let along = |place: u8, count: u8| {
            (f32::from(place) - 0.5).clamp(-RING / 2.0, f32::from(count) + RING / 2.0)
        };
        let (Pos { row, col }, (cols, rows)) = (self.shown(pos), self.counts());
        Point::new(
            self.origin.x + along(col, cols) * self.cell.width,
            self.origin.y + along(row, rows) * self.cell.height,
        )
    }
}

/// A square in the middle of `bounds`, with a side of `share` of its width.
pub fn square_in(bounds: Rectangle, share: f32) -> Rectangle {
    let side = (bounds.width * share).max(3.0);
    Rectangle::new(
        bounds.center() - Vector::new(side, side) * 0.5,
        iced::Size::new(side, side),
    )
}
