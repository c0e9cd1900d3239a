//! The black and white masks with which old games say what is transparent in a sheet.

use crate::platform::pixels::{self, Pixel};
use resvg::tiny_skia::{IntRect, Pixmap, PremultipliedColorU8};

const BLACK: Pixel = [0, 0, 0, 255];
const WHITE: Pixel = [255, 255, 255, 255];

/// Makes a picture transparent wherever the mask has the colour of its top left corner.
pub fn apply(mut picture: Pixmap, mask: &Pixmap) -> Pixmap {
    let mask = pixels::of(mask);
    let light_is_transparent = is_light(mask[0]);
    for (pixel, &mask_pixel) in picture.pixels_mut().iter_mut().zip(mask) {
        if is_light(mask_pixel) == light_is_transparent {
            *pixel = PremultipliedColorU8::TRANSPARENT;
        }
    }
    picture
}

/// If the right or the bottom half of a picture is a mask, applies it and returns the other half.
pub fn apply_own_half(whole: &Pixmap) -> Option<Pixmap> {
    let width = whole.width();
    let height = whole.height();
    let right_half = IntRect::from_xywh((width / 2) as i32, 0, width / 2, height);
    let bottom_half = IntRect::from_xywh(0, (height / 2) as i32, width, height / 2);
    apply_half(whole, right_half).or_else(|| apply_half(whole, bottom_half))
}

/// Applies the half in `mask_area` to the half that begins at the origin, if only the first looks
/// like a mask. A picture that is one pixel across has no halves.
fn apply_half(whole: &Pixmap, mask_area: Option<IntRect>) -> Option<Pixmap> {
    let mask_area = mask_area?;
    let picture_area = IntRect::from_xywh(0, 0, mask_area.width(), mask_area.height())?;
    let picture = whole.clone_rect(picture_area)?;
    let mask = whole.clone_rect(mask_area)?;
    if !looks_like_mask(&mask) || looks_like_mask(&picture) {
        return None;
    }
    Some(apply(picture, &mask))
}

/// Whether more than 49 pixels in 50 are pure black or white, with at least 1 in 20 of each shade.
fn looks_like_mask(pixmap: &Pixmap) -> bool {
    let all = pixels::of(pixmap);
    let pure = all
        .iter()
        .filter(|&&pixel| pixel == BLACK || pixel == WHITE)
        .count();
    let light = all.iter().filter(|&&pixel| is_light(pixel)).count();
    let is_black_and_white = pure * 50 > all.len() * 49;
    let has_both_shades = (all.len() / 20..all.len() * 19 / 20).contains(&light);
    is_black_and_white && has_both_shades
}

fn is_light(pixel: Pixel) -> bool {
    let [_, green, _, _] = pixel;
    green > 127
}
