//! The window, as the model is told of it, and how much its contents are enlarged.

use iced::Size;

/// What every screen is laid out to fit.
const SMALLEST_LAYOUT: Size = Size::new(480.0, 600.0);
/// In a larger window than this, everything is enlarged.
const ROOMY_LAYOUT: Size = Size::new(1120.0, 700.0);
const LARGE_TEXT_ZOOM: f32 = 1.5;
const LEAST_ZOOM: f32 = 0.25;

#[derive(Debug, Clone, Copy)]
pub struct Window {
    /// The size in the system's logical pixels.
    pub size: Size,
    pub scale: f32,
    pub is_focused: bool,
    pub prefers_dark: bool,
    /// Whether the player has asked for larger text.
    pub is_enlarged: bool,
}

impl Window {
    pub const FIRST_SIZE: Size = Size::new(1100.0, 740.0);

    /// How much everything is enlarged, so that a large window is not mostly margin, or reduced, so
    /// that a very small one still holds it all.
    pub fn zoom(&self) -> f32 {
        let mut wanted = self.times_larger_than(ROOMY_LAYOUT, 8.0).max(1.0);
        if self.is_enlarged {
            wanted *= LARGE_TEXT_ZOOM;
        }
        let most_that_fits = self.times_larger_than(SMALLEST_LAYOUT, 64.0);
        wanted.min(most_that_fits).max(LEAST_ZOOM)
    }

    /// The size in units of layout.
    pub fn layout_size(&self) -> Size {
        self.size * self.zoom().recip()
    }

    /// How many physical pixels make a unit of layout.
    pub fn pixels(&self) -> f32 {
        self.zoom() * self.scale
    }

    /// How far `layout` can be enlarged within the window, rounded down to a whole step.
    fn times_larger_than(&self, layout: Size, steps_in_one: f32) -> f32 {
        let across = self.size.width / layout.width;
        let down = self.size.height / layout.height;
        (across.min(down) * steps_in_one).floor() / steps_in_one
    }
}

impl Default for Window {
    fn default() -> Self {
        Self {
            size: Self::FIRST_SIZE,
            scale: 1.0,
            is_focused: true,
            prefers_dark: false,
            is_enlarged: false,
        }
    }
}
