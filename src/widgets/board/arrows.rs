//! The arrows in the ring round a board, at both ends of each line, that show which way its tiles
//! shift.

use crate::rules::{Direction, Pos, Shift};
use crate::widgets::art::sprites::{Painter, Picture};
use crate::widgets::art::theme::Palette;
use crate::widgets::board::geometry::{Geometry, square_in};
use iced::{Rectangle, Renderer, Vector};

/// The side of an arrow, as a share of a cell's width.
const ARROW_SHARE: f32 = 0.42;
const LEAST_ARROW_SIDE: f32 = 12.0;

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
            let arrow = picture(geometry.on_screen(pull), palette);
            for neighbour in [pos.step(pull), pos.step(pull.opposite())] {
                let is_in_ring = !size.contains(neighbour);
                if is_in_ring {
                    painter.draw(renderer, arrow.clone(), arrow_bounds(geometry, neighbour));
                }
            }
        }
    }
}

/// An arrow in ink with a pale edge, or the reverse at night, which shows on every mat and painting.
fn picture(direction: Direction, palette: &Palette) -> Picture {
    Picture::OutlinedIcon {
        name: icon(direction),
        color: palette.soft_ink.into_rgba8(),
        outline: palette.panel.into_rgba8(),
    }
}

/// Where the arrow in a cell of the ring is drawn.
fn arrow_bounds(geometry: Geometry, pos: Pos) -> Rectangle {
    let corner = geometry.centre(pos) - Vector::from(geometry.cell) * 0.5;
    let share = ARROW_SHARE
        .max(LEAST_ARROW_SIDE / geometry.cell.width)
        .min(0.8);
    square_in(Rectangle::new(corner, geometry.cell), share)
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
