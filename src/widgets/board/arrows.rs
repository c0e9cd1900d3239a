//! The arrows in the ring round a board, at both ends of each line, that show which way its tiles
//! shift.

use crate::rules::{Direction, Pos, Shift};
use crate::widgets::art::sprites::{Painter, Picture};
use crate::widgets::art::theme::Palette;
use crate::widgets::board::geometry::{Geometry, square_in};
use iced::{Rectangle, Renderer, Vector};

/// The side of an arrow, as a share of a cell's width.
const ARROW_SHARE: f32 = 0.36;

/// Draws all the arrows of a board.
pub fn draw(
    renderer: &mut Renderer,
    painter: Painter<'_>,
    palette: &Palette,
    geometry: Geometry,
    shift: Shift,
) {
    let size = geometry.size;
    for pos in size.positions() {
        for pull in shift.pulls(pos, size) {
            let icon = icon(geometry.on_screen(pull));
            for neighbour in [pos.step(pull), pos.step(pull.opposite())] {
                let is_in_ring = !size.contains(neighbour);
                if is_in_ring {
                    let arrow = Picture::icon(icon, palette.etching);
                    painter.draw(renderer, arrow, arrow_bounds(geometry, neighbour));
                }
            }
        }
    }
}

/// Where the arrow in a cell of the ring is drawn.
fn arrow_bounds(geometry: Geometry, pos: Pos) -> Rectangle {
    let corner = geometry.centre(pos) - Vector::from(geometry.cell) * 0.5;
    square_in(Rectangle::new(corner, geometry.cell), ARROW_SHARE)
}

/// The name of the icon that points in a direction.
pub fn icon(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "arrow-up",
        Direction::Down => "arrow-down",
        Direction::Left => "arrow-left",
        Direction::Right => "arrow-right",
    }
}
