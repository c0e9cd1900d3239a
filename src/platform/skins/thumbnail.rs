//! How a face shows on a small ivory tile, and whether two faces look alike there.

use crate::platform::pixels::{self, Pixel};
use resvg::tiny_skia::Pixmap;

/// Faces are compared at about the size of the smallest tiles.
const SIDE: u32 = 32;
const TILE_COLOUR: [f32; 3] = [253.0, 248.0, 235.0];
/// How much darker, and how much brighter, a copy of a picture may be.
const LOWEST_GAIN: f32 = 0.8;
const HIGHEST_GAIN: f32 = 1.25;
/// The share of the tolerance that is left once the brightness has been evened out. Brightness must
/// explain a difference well, or another hue would pass for it.
const TOLERANCE_AFTER_GAIN: f32 = 0.6;

/// A face, shrunk and centred on a transparent square.
pub struct Thumbnail {
    pixels: Vec<Pixel>,
}

/// How far two thumbnails may differ and still match.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// How far apart the red, green or blue of two pixels may be, out of 255.
    pub levels: f32,
    /// How many pixels may be further apart than that.
    pub outliers: usize,
}

impl Thumbnail {
    pub fn of(face: &Pixmap) -> Self {
        let mut square = vec![Pixel::default(); (SIDE * SIDE) as usize];
        if let Some(small) = pixels::fitted(face, SIDE, SIDE) {
            let left = (SIDE - small.width()) / 2;
            let top = (SIDE - small.height()) / 2;
            for (i, &pixel) in pixels::of(&small).iter().enumerate() {
                let x = left + i as u32 % small.width();
                let y = top + i as u32 / small.width();
                square[(y * SIDE + x) as usize] = pixel;
            }
        }
        Self { pixels: square }
    }

    /// Whether the two are alike, either as they are or once they are made equally bright.
    pub fn matches(&self, other: &Self, tolerance: Tolerance) -> bool {
        if self.matches_at_gain(1.0, other, tolerance) {
            return true;
        }
        let gain = (other.brightness() / self.brightness()).clamp(LOWEST_GAIN, HIGHEST_GAIN);
        let stricter = Tolerance {
            levels: TOLERANCE_AFTER_GAIN * tolerance.levels,
            ..tolerance
        };
        self.matches_at_gain(gain, other, stricter)
    }

    /// Whether this thumbnail, made brighter by `gain`, is like the other.
    fn matches_at_gain(&self, gain: f32, other: &Self, tolerance: Tolerance) -> bool {
        let mut outliers = 0;
        for (&ours, &theirs) in self.pixels.iter().zip(&other.pixels) {
            let ours = colour_on_tile(ours, gain);
            let theirs = colour_on_tile(theirs, 1.0);
            let is_outlier =
                (0..ours.len()).any(|i| (ours[i] - theirs[i]).abs() > tolerance.levels);
            if is_outlier {
                outliers += 1;
                if outliers > tolerance.outliers {
                    return false;
                }
            }
        }
        true
    }

    /// The sum of all red, green and blue, and 1 more so that it can be divided by.
    fn brightness(&self) -> f32 {
        let mut sum = 0;
        for &[red, green, blue, _] in &self.pixels {
            sum += u32::from(red) + u32::from(green) + u32::from(blue);
        }
        sum as f32 + 1.0
    }
}

/// Whether the red, green or blue of a premultiplied pixel is below `level` when it is on a tile.
pub fn is_darker_on_tile(pixel: Pixel, level: f32) -> bool {
    colour_on_tile(pixel, 1.0)
        .iter()
        .any(|&channel| channel < level)
}

/// The red, green and blue that a premultiplied pixel, made brighter by `gain`, shows on a tile.
fn colour_on_tile(pixel: Pixel, gain: f32) -> [f32; 3] {
    let [colour @ .., alpha] = pixel.map(f32::from);
    let transparency = 1.0 - alpha / 255.0;
    std::array::from_fn(|i| (colour[i] * gain).min(alpha) + TILE_COLOUR[i] * transparency)
}
