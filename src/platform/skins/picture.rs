//! A picture file to a face: decoded within limits, turned upright, and fitted.

use super::{MAX_PIXELS, SkipReason, drawing};
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageReader, RgbaImage, imageops::FilterType,
};
use std::io::Cursor;

/// The longer side of a fitted picture.
const SIDE: u32 = 256;

pub fn decode(bytes: &[u8]) -> Result<RgbaImage, SkipReason> {
    let picture = match image::guess_format(bytes) {
        Ok(format) => decode_raster(ImageReader::with_format(Cursor::new(bytes), format))?,
        Err(_) => drawing::decode(bytes, SIDE)?,
    };
    let is_visible = picture.pixels().any(|pixel| pixel[3] > 0);
    if is_visible { Ok(picture) } else { Err(SkipReason::Blank) }
}

fn decode_raster(reader: ImageReader<Cursor<&[u8]>>) -> Result<RgbaImage, SkipReason> {
    let reason = |error: image::ImageError| match error {
        image::ImageError::Limits(_) => SkipReason::TooManyPixels,
        _ => SkipReason::Broken,
    };
    let mut decoder = reader.into_decoder().map_err(reason)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS as u64 {
        return Err(SkipReason::TooManyPixels);
    }
    let orientation = decoder.orientation().map_err(reason)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(reason)?;
    // A photo fills its tile better as a square. A cut-out is left whole.
    if !picture.has_alpha() || picture.pixels().all(|(_, _, pixel)| pixel[3] == u8::MAX) {
        let side = width.min(height);
        picture = picture.crop_imm((width - side) / 2, (height - side) / 2, side, side);
    }
    if picture.width().max(picture.height()) > 2 * SIDE {
        picture = picture.thumbnail(2 * SIDE, 2 * SIDE);
    }
    picture = picture.resize(SIDE, SIDE, FilterType::CatmullRom);
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}
