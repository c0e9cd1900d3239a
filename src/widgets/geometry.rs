//! Where each cell of a board is. Layout, drawing and hit testing all ask here, and every edge falls
//! on a whole physical pixel, so they agree at any scale.

use crate::rules::{Pos, Size};
use iced::{Point, Rectangle, Vector};

/// The outer ring's width, as a share of a cell.
const RING: f32 = 0.42;
/// A cell's width as a share of its height. It stretches within these to fill the window.
const NARROWEST: f32 = 0.76;
const WIDEST: f32 = 0.92;
const TALLEST: f32 = 132.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Geometry {
    pub size: Size,
    /// The top left corner of the first cell.
    pub origin: Point,
    pub cell: iced::Size,
}

impl Geometry {
    /// The largest board that fits `area`, with `scale` physical pixels to each of its units.
    pub fn fit(area: Rectangle, scale: f32, size: Size) -> Self {
        let (cols, rows) = (f32::from(size.cols()), f32::from(size.rows()));
        let (room_across, room_down) =
            (area.width / (cols + 2.0 * RING), area.height / (rows + 2.0 * RING));
        let height = room_down.min(room_across / NARROWEST).min(TALLEST);
        let width = room_across.min(height * WIDEST);
        let whole = |length: f32| (length * scale).floor().max(1.0) / scale;
        let cell = iced::Size::new(whole(width), whole(height));
        let corner = |middle: f32, length: f32| ((middle - length / 2.0) * scale).round() / scale;
        let origin = Point::new(
            corner(area.center_x(), cols * cell.width),
            corner(area.center_y(), rows * cell.height),
        );
        Self { size, origin, cell }
    }

    pub fn bounds(&self, pos: Pos) -> Rectangle {
        let x = self.origin.x + (f32::from(pos.col) - 1.0) * self.cell.width;
        let y = self.origin.y + (f32::from(pos.row) - 1.0) * self.cell.height;
        Rectangle::new(Point::new(x, y), self.cell)
    }

    /// The middle of a cell, or of the narrow band that stands for the ring.
    pub fn centre(&self, pos: Pos) -> Point {
        let along = |place: u8, count: u8| {
            (f32::from(place) - 0.5).clamp(-RING / 2.0, f32::from(count) + RING / 2.0)
        };
        Point::new(
            self.origin.x + along(pos.col, self.size.cols()) * self.cell.width,
            self.origin.y + along(pos.row, self.size.rows()) * self.cell.height,
        )
    }
}

/// A square in the middle of `bounds`, with a side of `share` of its width.
pub fn square_in(bounds: Rectangle, share: f32) -> Rectangle {
    let side = (bounds.width * share).max(3.0);
    Rectangle::new(bounds.center() - Vector::new(side, side) * 0.5, iced::Size::new(side, side))
}
