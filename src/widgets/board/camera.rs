//! Zoom and pan, for a board whose tiles are too small when all of it shows.

use crate::widgets::board::geometry::{Geometry, TALLEST};
use iced::{Point, Rectangle, Vector};

const STEP: f32 = 1.25;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CameraInput {
    /// By so many steps, about a point that stays where it is.
    Zoom(i8, Point),
    Pan(Vector),
    Reset,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Camera {
    steps: u8,
    /// The board's middle from that of the window, in cells, so that it holds when either is resized.
    offset: Vector,
}

impl Camera {
    pub fn is_zoomed(&self) -> bool {
        self.steps > 0
    }

    /// `whole` is where the board is when all of it shows.
    pub fn view(&self, whole: Geometry) -> Geometry {
        let zoom = STEP.powi(self.steps.min(most_steps(whole)).into());
        let centred = whole.with_cell(whole.cell * zoom, Vector::ZERO);
        // The board never leaves a gap at one edge while it overflows the other.
        let spare = centred.with_ring().size() - whole.area.size();
        let within =
            |offset: f32, spare: f32| offset.clamp(-spare.max(0.0) / 2.0, spare.max(0.0) / 2.0);
        let (x, y) = (
            self.offset.x * centred.cell.width,
            self.offset.y * centred.cell.height,
        );
        whole.with_cell(
            centred.cell,
            Vector::new(within(x, spare.width), within(y, spare.height)),
        )
    }

    pub fn update(&mut self, input: CameraInput, whole: Geometry) {
        let before = self.view(whole);
        let middle = before.with_ring().center();
        let middle = match input {
            CameraInput::Reset => return *self = Self::default(),
            CameraInput::Pan(by) => middle + by,
            CameraInput::Zoom(by, about) => {
                let most = most_steps(whole);
                self.steps = self.steps.min(most).saturating_add_signed(by).min(most);
                let (cell, away) = (self.view(whole).cell, middle - about);
                about
                    + Vector::new(
                        away.x * cell.width / before.cell.width,
                        away.y * cell.height / before.cell.height,
                    )
            }
        };
        let (cell, offset) = (self.view(whole).cell, middle - whole.area.center());
        self.offset = Vector::new(offset.x / cell.width, offset.y / cell.height);
    }

    /// Moves no further than it must to show all of `part`, which is as [`Self::view`] has it. If
    /// that is too large, it zooms out first.
    pub fn reveal(&mut self, part: impl Fn(Geometry) -> Rectangle, whole: Geometry) {
        let fits =
            |part: Rectangle| part.width <= whole.area.width && part.height <= whole.area.height;
        while self.steps > 0 && !fits(part(self.view(whole))) {
            self.update(CameraInput::Zoom(-1, whole.area.center()), whole);
        }
        let (part, area) = (part(self.view(whole)), whole.area);
        let push = |start: f32, length: f32, from: f32, room: f32| {
            (from - start).max(0.0) + (from + room - start - length).min(0.0)
        };
        let by = Vector::new(
            push(part.x, part.width, area.x, area.width),
            push(part.y, part.height, area.y, area.height),
        );
        self.update(CameraInput::Pan(by), whole);
    }
}

fn most_steps(whole: Geometry) -> u8 {
    (TALLEST / whole.cell.height).log(STEP) as u8
}
