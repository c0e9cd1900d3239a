//! PNG, JPEG, WebP, GIF and BMP: decoded, turned upright, and made no larger than is needed.

use super::protocol::{Decoded, Reply};
use crate::platform::pixels;
use crate::platform::skins::SkipReason;
use crate::platform::skins::bitmap::FACE_SIDE;
use crate::platform::skins::error::MAX_PIXELS;
use crate::platform::skins::size::PixelSize;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba, RgbaImage};
use resvg::tiny_skia::Pixmap;
use std::io::Cursor;

/// The most pixels along the longer side of a sheet.
const SHEET_SIDE: u32 = 4096;
const MAGENTA: Rgba<u8> = Rgba([255, 0, 255, 255]);
const TRANSPARENT: Rgba<u8> = Rgba([0, 0, 0, 0]);

/// Decodes a file, to be a face or else a sheet.
pub fn decode(file: &[u8], format: ImageFormat, is_sheet: bool) -> Reply {
    let reader = ImageReader::with_format(Cursor::new(file), format);
    let mut decoder = reader.into_decoder().map_err(skip_reason)?;
    let natural_size = PixelSize::from(decoder.dimensions());
    let pixel_count = u64::from(natural_size.width) * u64::from(natural_size.height);
    if pixel_count > MAX_PIXELS as u64 {
        return Err(SkipReason::TooManyPixels);
    }
    let orientation = decoder.orientation().map_err(skip_reason)?;
    let picture = DynamicImage::from_decoder(decoder).map_err(skip_reason)?;

    let max_side = if is_sheet { SHEET_SIDE } else { 2 * FACE_SIDE };
    let pixmap = shrunk(picture, natural_size, max_side).ok_or(SkipReason::Broken)?;
    let pixmap = upright(pixmap, orientation).ok_or(SkipReason::Broken)?;
    Ok(Decoded {
        pixmap,
        natural_size,
    })
}

fn skip_reason(error: ImageError) -> SkipReason {
    match error {
        ImageError::Limits(_) => SkipReason::TooManyPixels,
        _ => SkipReason::Broken,
    }
}

/// Turns a picture into a pixmap that is no longer than `max_side` either way.
fn shrunk(mut picture: DynamicImage, natural_size: PixelSize, max_side: u32) -> Option<Pixmap> {
    // Without alpha there is nothing to premultiply, so a large photo can be shrunk first. It is
    // then never copied whole.
    if !picture.has_alpha() && natural_size.longer_side() > 2 * max_side {
        picture = picture.thumbnail(max_side, max_side);
    }
    let mut picture = picture.into_rgba8();
    clear_colour_key(&mut picture);
    let pixmap = pixels::premultiplied(picture)?;
    Some(pixels::shrunk(pixmap, max_side))
}

/// Makes magenta transparent if the top left pixel has that colour, as old games do.
fn clear_colour_key(picture: &mut RgbaImage) {
    if picture.pixels().next() != Some(&MAGENTA) {
        return;
    }
    for pixel in picture.pixels_mut() {
        if *pixel == MAGENTA {
            *pixel = TRANSPARENT;
        }
    }
}

/// Turns a picture as its file says.
fn upright(pixmap: Pixmap, orientation: Orientation) -> Option<Pixmap> {
    let size = PixelSize::of(&pixmap);
    // The pixels are only moved about, so it does no harm that they are premultiplied.
    let image = RgbaImage::from_vec(size.width, size.height, pixmap.take())?;
    let mut picture = DynamicImage::from(image);
    picture.apply_orientation(orientation);
    let width = picture.width();
    let height = picture.height();
    pixels::pixmap_from_bytes(picture.into_bytes(), width, height)
}
