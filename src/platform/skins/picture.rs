//! A picture file to a face: decoded within limits, turned upright, and fitted.

use super::{MAX_PIXELS, SkipReason};
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageReader, RgbaImage, imageops::FilterType,
};
use resvg::{tiny_skia, usvg};
use std::io::Cursor;

/// The longer side of a fitted picture.
const SIDE: u32 = 256;

pub fn decode(bytes: &[u8]) -> Result<RgbaImage, SkipReason> {
    // A decoder's panic on a strange file should cost that picture, not the game.
    let decoded = std::panic::catch_unwind(|| match image::guess_format(bytes) {
        Ok(format) => decode_raster(ImageReader::with_format(Cursor::new(bytes), format)),
        Err(_) => decode_svg(bytes).ok_or(SkipReason::Broken),
    });
    let picture = decoded.unwrap_or(Err(SkipReason::Broken))?;
    let is_visible = picture.pixels().any(|pixel| pixel[3] > 0);
    if is_visible { Ok(picture) } else { Err(SkipReason::Broken) }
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

fn decode_svg(bytes: &[u8]) -> Option<RgbaImage> {
    // Going through a string refuses compressed SVG, whose size on disk says nothing.
    let pixmap = render_svg(str::from_utf8(bytes).ok()?, SIDE, SIDE, f32::min)?;
    RgbaImage::from_vec(SIDE, SIDE, rgba(&pixmap))
}

/// The bytes of a pixmap, no longer multiplied by their alpha.
pub fn rgba(pixmap: &tiny_skia::Pixmap) -> Vec<u8> {
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    colours
        .flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()])
        .collect()
}

/// Draws SVG in the middle of a new pixmap. `fit` picks between the scales that would fill the
/// width and the height: `f32::min` shows it whole, `f32::max` covers the pixmap.
pub fn render_svg(
    svg: &str,
    width: u32,
    height: u32,
    fit: fn(f32, f32) -> f32,
) -> Option<tiny_skia::Pixmap> {
    // A picture may not pull in other files.
    let image_href_resolver = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options { image_href_resolver, ..Default::default() })
            .ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(width, height)?;
    let (size, width, height) = (tree.size(), width as f32, height as f32);
    let scale = fit(width / size.width(), height / size.height());
    let (left, top) =
        ((width - scale * size.width()) / 2.0, (height - scale * size.height()) / 2.0);
    resvg::render(
        &tree,
        tiny_skia::Transform::from_row(scale, 0.0, 0.0, scale, left, top),
        &mut pixmap.as_mut(),
    );
    Some(pixmap)
}
