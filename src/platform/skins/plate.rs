//! A coloured plate under art that would not show well on an ivory tile.

use super::bitmap::FACE_SIDE;
use super::thumbnail::is_darker_on_tile;
use crate::platform::{pixels, svg};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

/// Red, green and blue.
pub type Colour = [u8; 3];

/// The colour and the margin of the plate under pale art.
const SLATE: Colour = [0x2f, 0x43, 0x5a];
const PALE_ART_MARGIN: f32 = 0.1;
/// A pixel that shows darker than this on a tile stands out against it.
const STANDS_OUT_LEVEL: f32 = 185.0;

/// Whether a pixel with this alpha is more opaque than transparent.
pub fn is_solid(alpha: u8) -> bool {
    alpha > 127
}

/// Puts a dark plate under art that would vanish on a tile. Other art is returned as it is.
pub fn under_pale_art(art: Pixmap) -> Pixmap {
    if !is_pale_cut_out(&art) {
        return art;
    }
    under(&art, SLATE, PALE_ART_MARGIN).unwrap_or(art)
}

/// Whether a picture has transparent parts, and next to nothing that stands out against a tile.
fn is_pale_cut_out(art: &Pixmap) -> bool {
    let all = pixels::of(art);
    let mut solid = 0;
    let mut standing_out = 0;
    for &pixel in all {
        let [.., alpha] = pixel;
        if is_solid(alpha) {
            solid += 1;
            if is_darker_on_tile(pixel, STANDS_OUT_LEVEL) {
                standing_out += 1;
            }
        }
    }
    // Less than 19 pixels in 20 are solid, and less than 1 in 14 of those stands out.
    let is_cut_out = solid > 0 && solid * 20 < all.len() * 19;
    let is_pale = standing_out * 14 < solid;
    is_cut_out && is_pale
}

/// Puts a rounded plate under some art. `margin` is the room to leave on each side, as a share of
/// the art's longer side.
pub fn under(art: &Pixmap, colour: Colour, margin: f32) -> Option<Pixmap> {
    let art = pixels::fitted(art, FACE_SIDE, FACE_SIDE)?;
    let padding = (art.width().max(art.height()) as f32 * margin) as u32;
    let width = art.width() + 2 * padding;
    let height = art.height() + 2 * padding;
    let [red, green, blue] = colour;
    let shape = format!(
        r#"<rect width="{width}" height="{height}" rx="28" fill="rgb({red},{green},{blue})"/>"#
    );
    let document = svg::document(width as f32, height as f32, &shape);
    let mut plate = svg::render(&document, width, height, f32::min)?;
    plate.draw_pixmap(
        padding as i32,
        padding as i32,
        art.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
    Some(plate)
}
