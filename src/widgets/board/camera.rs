//! Zoom and pan, for a board whose tiles are too small when all of it shows.
//!
//! Zoom belongs to the view alone, and the game never sees it. [`Geometry::fit_or_turn`] places the
//! whole board, which is called `whole` here. A [`Camera`] makes a zoomed and panned `Geometry` of
//! that.

use crate::widgets::board::geometry::{Geometry, MAX_CELL_HEIGHT};
use iced::{Point, Rectangle, Vector};

/// How much one step of zoom enlarges the board.
const ZOOM_PER_STEP: f32 = 1.25;

/// What the player asks of the camera.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CameraInput {
    /// Zooms in by so many steps, about a point that stays where it is.
    Zoom(i8, Point),
    /// Moves the board by this much.
    Pan(Vector),
    /// Shows the whole board again.
    Reset,
}

/// How far a board is zoomed in, and which part of it shows.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Camera {
    zoom_steps: u8,
    /// How far the board's middle is from that of its area. It is in cells, so that it still holds
    /// when either is resized.
    offset: Vector,
}

impl Camera {
    pub fn is_zoomed(&self) -> bool {
        self.zoom_steps > 0
    }

    /// Where the board is through this camera. `whole` is where it is when all of it shows.
    pub fn view(&self, whole: Geometry) -> Geometry {
        let steps = self.zoom_steps.min(most_steps(whole));
        let zoom = ZOOM_PER_STEP.powi(steps.into());
        let centred = whole.with_cell(whole.cell * zoom, Vector::ZERO);

        let overflow = centred.with_ring().size() - whole.area.size();
        let x = limit_offset(self.offset.x * centred.cell.width, overflow.width);
        let y = limit_offset(self.offset.y * centred.cell.height, overflow.height);
        whole.with_cell(centred.cell, Vector::new(x, y))
    }

    pub fn update(&mut self, input: CameraInput, whole: Geometry) {
        match input {
            CameraInput::Zoom(steps, fixed_point) => self.zoom(steps, fixed_point, whole),
            CameraInput::Pan(distance) => self.pan(distance, whole),
            CameraInput::Reset => *self = Self::default(),
        }
    }

    /// Moves no further than it must to show all of a part of the board, and zooms out first if
    /// that is too large. `bounds_of_part` says where the part is in any view of the board.
    pub fn reveal(&mut self, bounds_of_part: impl Fn(Geometry) -> Rectangle, whole: Geometry) {
        let area = whole.area;
        let mut part = bounds_of_part(self.view(whole));
        while self.is_zoomed() && !fits_in(part, area) {
            self.zoom(-1, area.center(), whole);
            part = bounds_of_part(self.view(whole));
        }
        let x = distance_into(part.x, part.width, area.x, area.width);
        let y = distance_into(part.y, part.height, area.y, area.height);
        self.pan(Vector::new(x, y), whole);
    }

    fn zoom(&mut self, steps: i8, fixed_point: Point, whole: Geometry) {
        let before = self.view(whole);
        let most = most_steps(whole);
        let steps_before = self.zoom_steps.min(most);
        self.zoom_steps = steps_before.saturating_add_signed(steps).min(most);
        let after = self.view(whole);

        // The way from the fixed point to the board's middle grows as the cells do.
        let way_before = before.with_ring().center() - fixed_point;
        let way_after = Vector::new(
            way_before.x * after.cell.width / before.cell.width,
            way_before.y * after.cell.height / before.cell.height,
        );
        self.move_middle_to(fixed_point + way_after, whole);
    }

    fn pan(&mut self, distance: Vector, whole: Geometry) {
        let middle = self.view(whole).with_ring().center();
        self.move_middle_to(middle + distance, whole);
    }

    /// Puts the middle of the board at a point of the window.
    fn move_middle_to(&mut self, middle: Point, whole: Geometry) {
        let cell = self.view(whole).cell;
        let offset = middle - whole.area.center();
        self.offset = Vector::new(offset.x / cell.width, offset.y / cell.height);
    }
}

/// How many steps of zoom there are before the cells would grow too tall.
fn most_steps(whole: Geometry) -> u8 {
    let most_zoom = MAX_CELL_HEIGHT / whole.cell.height;
    most_zoom.log(ZOOM_PER_STEP) as u8
}

/// Limits an offset, so that the board never leaves a gap at one edge while it overflows the other.
fn limit_offset(offset: f32, overflow: f32) -> f32 {
    let limit = overflow.max(0.0) / 2.0;
    offset.clamp(-limit, limit)
}

fn fits_in(part: Rectangle, area: Rectangle) -> bool {
    part.width <= area.width && part.height <= area.height
}

/// How far a part must move along one axis to lie within the area.
fn distance_into(part_start: f32, part_length: f32, area_start: f32, area_length: f32) -> f32 {
    let forwards = (area_start - part_start).max(0.0);
    let backwards = (area_start + area_length - part_start - part_length).min(0.0);
    forwards + backwards
}
