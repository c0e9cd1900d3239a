//! What the model is told of the world, so that it never has to look: time, window and system.

use crate::platform::skins::Library;
use jiff::civil::{Date, DateTime};
use std::time::{Duration, Instant, SystemTime};

#[derive(Debug, Clone, Copy)]
pub struct Now {
    /// Durations come from this, which no change of the system's clock moves.
    pub instant: Instant,
    /// This runs on while the machine is suspended, as `instant` does not on Linux and macOS.
    pub wall: SystemTime,
    pub local: DateTime,
}

impl Now {
    pub fn date(&self) -> Date {
        self.local.date()
    }

    /// When a screen that shows the date should look again: at midnight, and each minute before
    /// it, since a timer does not count the time for which the machine is suspended.
    pub fn next_look_at_date(&self) -> Instant {
        let time = self.local.time();
        let into_minute = Duration::new(time.second() as u64, time.subsec_nanosecond() as u32);
        self.instant + Duration::from_secs(60).saturating_sub(into_minute)
    }
}

#[derive(Debug, Clone)]
pub struct System {
    /// The favourite first.
    pub locales: Vec<String>,
    /// Whether the fonts can draw a text.
    pub can_draw: fn(&str) -> bool,
    /// Whether files can be dropped on the window.
    pub takes_drops: bool,
    pub skins: Library,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy)]
pub struct Window {
    /// In the system's logical pixels.
    pub size: (f32, f32),
    pub scale: f32,
    pub is_focused: bool,
    pub prefers_dark: bool,
    /// Whether the player has asked for larger text.
    pub is_enlarged: bool,
}

impl Window {
    pub const FIRST_SIZE: (f32, f32) = (1100.0, 740.0);

    /// What every screen is laid out to fit.
    const SMALLEST_LAYOUT: (f32, f32) = (480.0, 600.0);

    /// How much everything is enlarged, so that a large window is not mostly margin, or reduced, so
    /// that a very small one still holds it all.
    pub fn zoom(&self) -> f32 {
        let share = |(width, height): (f32, f32), steps: f32| {
            ((self.size.0 / width).min(self.size.1 / height) * steps).floor() / steps
        };
        let (roomy, most) = (
            share((1120.0, 700.0), 8.0).max(1.0),
            share(Self::SMALLEST_LAYOUT, 64.0),
        );
        (roomy * if self.is_enlarged { 1.5 } else { 1.0 })
            .min(most)
            .max(0.25)
    }

    /// In units of layout.
    pub fn layout_size(&self) -> iced::Size {
        iced::Size::from(self.size) * self.zoom().recip()
    }

    /// Physical pixels to a unit of layout.
    pub fn pixels(&self) -> f32 {
        self.zoom() * self.scale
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
