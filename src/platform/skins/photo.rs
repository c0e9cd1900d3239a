//! A photo, which fills its tile better as a square, and the part of it that the player chooses.

use super::Bitmap;
use super::decode::Decoded;
use iced::Rectangle;
use resvg::tiny_skia::{IntRect, Pixmap};
use std::sync::Arc;

/// An opaque picture with at least this many pixels each way is taken for a photo.
const SMALLEST_PHOTO: u32 = 300;
/// The side of the smallest square, as a share of the largest.
const SMALLEST_SHARE: f32 = 0.3;
const FULL: u8 = 100;

/// Where a photo's square is. Each value goes from 0 to 100.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Crop {
    /// From the left edge to the right.
    pub across: u8,
    /// From the top edge to the bottom.
    pub down: u8,
    /// From the largest square to the smallest.
    pub zoom: u8,
}

impl Default for Crop {
    fn default() -> Self {
        Self {
            across: FULL / 2,
            down: FULL / 2,
            zoom: 0,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Photo {
    whole: Arc<Pixmap>,
    pub crop: Crop,
}

impl Photo {
    /// Returns `None` for a cut-out or a small tile of another game, which are left whole.
    pub(super) fn of(decoded: &Decoded) -> Option<Self> {
        let is_large = decoded.natural_size.shorter_side() >= SMALLEST_PHOTO;
        let is_opaque = decoded
            .pixmap
            .pixels()
            .iter()
            .all(|pixel| pixel.is_opaque());
        (is_large && is_opaque).then(|| Self {
            whole: Arc::new(decoded.pixmap.clone()),
            crop: Crop::default(),
        })
    }

    /// All of the photo.
    pub fn whole(&self) -> &Pixmap {
        &self.whole
    }

    /// The chosen square, in the pixels of [`Self::whole`].
    pub fn square(&self) -> Rectangle {
        let share = |value: u8| f32::from(value.min(FULL)) / f32::from(FULL);
        let width = self.whole.width() as f32;
        let height = self.whole.height() as f32;
        let side = width.min(height) * (1.0 - (1.0 - SMALLEST_SHARE) * share(self.crop.zoom));
        Rectangle {
            x: (width - side) * share(self.crop.across),
            y: (height - side) * share(self.crop.down),
            width: side,
            height: side,
        }
    }

    /// The crop whose square is as nearly centred on this pixel as the edges allow.
    pub fn crop_around(&self, centre: iced::Point) -> Crop {
        let side = self.square().width;
        let place = |centre: f32, length: u32, before: u8| {
            let room = length as f32 - side;
            // Where the square cannot move, the choice is kept for when it is zoomed.
            if room < 1.0 {
                return before;
            }
            let share = ((centre - side / 2.0) / room).clamp(0.0, 1.0);
            (share * f32::from(FULL)).round() as u8
        };
        Crop {
            across: place(centre.x, self.whole.width(), self.crop.across),
            down: place(centre.y, self.whole.height(), self.crop.down),
            zoom: self.crop.zoom,
        }
    }

    pub(super) fn face(&self) -> Option<Bitmap> {
        let Rectangle { x, y, width, .. } = self.square();
        let side = (width as u32).max(1);
        let area = IntRect::from_xywh(x as i32, y as i32, side, side)?;
        self.whole.clone_rect(area).map(Bitmap::new)
    }

    /// All of the photo, small enough to be shown while its square is chosen.
    pub fn preview(&self) -> Bitmap {
        Bitmap::unshrunk(self.whole().clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dragging_up_a_portrait_keeps_its_square_in_the_middle() {
        let portrait = Photo {
            whole: Arc::new(Pixmap::new(300, 600).unwrap()),
            crop: Crop::default(),
        };
        let crop = portrait.crop_around(iced::Point::new(140.0, 0.0));
        assert_eq!([crop.across, crop.down], [50, 0]);
    }
}
