//! The size of a picture in pixels.

use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

/// A width and a height in pixels. The decoder's messages carry it as a pair of numbers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct PixelSize {
    pub width: u32,
    pub height: u32,
}

impl PixelSize {
    pub fn of(pixmap: &Pixmap) -> Self {
        Self {
            width: pixmap.width(),
            height: pixmap.height(),
        }
    }

    pub fn longer_side(self) -> u32 {
        self.width.max(self.height)
    }

    pub fn shorter_side(self) -> u32 {
        self.width.min(self.height)
    }

    /// How many whole times the shorter side goes into the longer.
    pub fn elongation(self) -> u32 {
        self.longer_side() / self.shorter_side().max(1)
    }
}

impl From<(u32, u32)> for PixelSize {
    fn from((width, height): (u32, u32)) -> Self {
        Self { width, height }
    }
}

impl From<PixelSize> for (u32, u32) {
    fn from(size: PixelSize) -> Self {
        (size.width, size.height)
    }
}
