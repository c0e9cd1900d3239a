//! PNG, JPEG, WebP, GIF and BMP: decoded, turned upright, and made no larger than is needed.

use super::{Decoded, Reply};
use crate::platform::pixels;
use crate::platform::skins::SkipReason;
use crate::platform::skins::bitmap::SIDE;
use crate::platform::skins::error::MAX_PIXELS;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use std::io::Cursor;

const SHEET_SIDE: u32 = 4096;
/// An opaque picture from this size up is taken for a photo.
const SMALLEST_PHOTO: u32 = 300;
const MAGENTA: [u8; 4] = [255, 0, 255, 255];

pub fn decode(bytes: &[u8], format: ImageFormat, is_sheet: bool) -> Reply {
    let reason = |error: image::ImageError| match error {
        image::ImageError::Limits(_) => SkipReason::TooManyPixels,
        _ => SkipReason::Broken,
    };
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(reason)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS as u64 {
        return Err(SkipReason::TooManyPixels);
    }
    let orientation = decoder.orientation().map_err(reason)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(reason)?;
    let side = if is_sheet { SHEET_SIDE } else { 2 * SIDE };
    // Without alpha there is nothing to premultiply, and a large photo is never copied whole.
    if !picture.has_alpha() && width.max(height) > 2 * side {
        picture = picture.thumbnail(side, side);
    }
    let pixmap = pixels::premultiplied(without_colour_key(picture.into_rgba8()))
        .ok_or(SkipReason::Broken)?;
    let pixmap = pixels::shrunk(pixmap, side);
    let (across, down) = (pixmap.width(), pixmap.height());
    let mut picture = DynamicImage::from(
        RgbaImage::from_vec(across, down, pixmap.take()).ok_or(SkipReason::Broken)?,
    );
    // A photo fills its tile better as a square. A cut-out or a tile of another game is left whole.
    let is_photo = width.min(height) >= SMALLEST_PHOTO
        && picture.pixels().all(|(.., pixel)| pixel[3] == u8::MAX);
    if is_photo && !is_sheet {
        let side = across.min(down);
        picture = picture.crop_imm((across - side) / 2, (down - side) / 2, side, side);
    }
    picture.apply_orientation(orientation);
    let size = resvg::tiny_skia::IntSize::from_wh(picture.width(), picture.height());
    let pixmap =
        size.and_then(|size| resvg::tiny_skia::Pixmap::from_vec(picture.into_bytes(), size));
    Ok(Decoded {
        pixmap: pixmap.ok_or(SkipReason::Broken)?,
        natural_size: (width, height),
    })
}

/// Old games paint what is to be transparent in magenta.
fn without_colour_key(mut picture: RgbaImage) -> RgbaImage {
    if picture
        .pixels()
        .next()
        .is_some_and(|corner| corner.0 == MAGENTA)
    {
        picture
            .pixels_mut()
            .filter(|pixel| pixel.0 == MAGENTA)
            .for_each(|pixel| pixel.0 = [0; 4]);
    }
    picture
}
