//! Chevrons in the ring, at both ends of each line, that show which way its tiles shift.

use crate::rules::{Direction, Shift};
use crate::widgets::art::sprites::{Painter, Picture};
use crate::widgets::art::theme::Palette;
use crate::widgets::board::geometry::{Geometry, square_in};
use iced::{Rectangle, Renderer, Vector};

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
            for ring in [pos.step(pull), pos.step(pull.opposite())]
                .into_iter()
                .filter(|&cell| !size.contains(cell))
            {
                let cell = Rectangle::new(
                    geometry.centre(ring) - Vector::from(geometry.cell) * 0.5,
                    geometry.cell,
                );
                painter.draw(
                    renderer,
                    Picture::icon(icon, palette.etching),
                    square_in(cell, 0.36),
                );
            }
        }
    }
}

pub fn icon(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "arrow-up",
        Direction::Down => "arrow-down",
        Direction::Left => "arrow-left",
        Direction::Right => "arrow-right",
    }
}
