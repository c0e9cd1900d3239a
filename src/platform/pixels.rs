//! Converting and resizing pictures.
//!
//! Resizing is done on colours that are multiplied by their alpha, since otherwise the hidden
//! colour of transparent pixels bleeds into the edges.

use image::imageops::{self, FilterType};
use image::{ImageBuffer, Rgba, RgbaImage};
use resvg::tiny_skia::{Color, ColorU8, FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};

/// Below this scale each pixel comes from so many that averaging them is as good as a filter, and
/// it is much quicker.
const AVERAGE_BELOW_SCALE: f32 = 0.2;

/// Red, green, blue and alpha.
pub(super) type Pixel = [u8; 4];

/// The pixels of a pixmap, row by row.
pub(super) fn of(pixmap: &Pixmap) -> &[Pixel] {
    let (pixels, _) = pixmap.data().as_chunks();
    pixels
}

/// Makes a pixmap of bytes that are premultiplied already. Returns `None` if the size is empty, or
/// is not that of the bytes.
pub(super) fn pixmap_from_bytes(bytes: Vec<u8>, width: u32, height: u32) -> Option<Pixmap> {
    Pixmap::from_vec(bytes, IntSize::from_wh(width, height)?)
}

/// Turns an image into a pixmap, by multiplying its colours by their alpha.
pub fn premultiplied(mut image: RgbaImage) -> Option<Pixmap> {
    for Rgba(pixel) in image.pixels_mut() {
        let [red, green, blue, alpha] = *pixel;
        if alpha < u8::MAX {
            let colour = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            *pixel = [colour.red(), colour.green(), colour.blue(), colour.alpha()];
        }
    }
    let (width, height) = image.dimensions();
    pixmap_from_bytes(image.into_raw(), width, height)
}

/// Resizes a picture to the largest size that fits a box and keeps its proportions.
pub fn fitted(pixmap: &Pixmap, max_width: u32, max_height: u32) -> Option<Pixmap> {
    let scale_to_width = max_width as f32 / pixmap.width() as f32;
    let scale_to_height = max_height as f32 / pixmap.height() as f32;
    let scale = scale_to_width.min(scale_to_height);
    let scaled = |length: u32| (length as f32 * scale).round() as u32;
    let width = scaled(pixmap.width()).min(max_width).max(1);
    let height = scaled(pixmap.height()).min(max_height).max(1);

    let source =
        ImageBuffer::<Rgba<u8>, _>::from_raw(pixmap.width(), pixmap.height(), pixmap.data())?;
    let mut resized = if scale < AVERAGE_BELOW_SCALE {
        imageops::thumbnail(&source, width, height)
    } else {
        imageops::resize(&source, width, height, FilterType::CatmullRom)
    };
    // The filter overshoots at edges, and no colour may exceed its alpha.
    for Rgba(pixel) in resized.pixels_mut() {
        let [.., alpha] = *pixel;
        *pixel = pixel.map(|level| level.min(alpha));
    }
    pixmap_from_bytes(resized.into_raw(), width, height)
}

/// Resizes a picture to cover a box, and crops what is left over. What is transparent shows white.
pub fn covering(pixmap: &Pixmap, width: u32, height: u32) -> Option<Pixmap> {
    let scale_to_width = width as f32 / pixmap.width() as f32;
    let scale_to_height = height as f32 / pixmap.height() as f32;
    let scale = scale_to_width.max(scale_to_height);
    let left = (width as f32 - scale * pixmap.width() as f32) / 2.0;
    let top = (height as f32 - scale * pixmap.height() as f32) / 2.0;
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, left, top);
    let mut covered = Pixmap::new(width, height)?;
    covered.fill(Color::WHITE);
    covered.draw_pixmap(0, 0, pixmap.as_ref(), &paint, transform, None);
    Some(covered)
}

/// Turns a picture by a quarter.
pub(super) fn turned_anticlockwise(pixmap: Pixmap) -> Option<Pixmap> {
    let image = RgbaImage::from_vec(pixmap.width(), pixmap.height(), pixmap.take())?;
    let turned = imageops::rotate270(&image);
    pixmap_from_bytes(turned.into_raw(), image.height(), image.width())
}

/// Makes a picture smaller if it is wider or higher than `max_side`.
pub fn shrunk(pixmap: Pixmap, max_side: u32) -> Pixmap {
    if pixmap.width() <= max_side && pixmap.height() <= max_side {
        return pixmap;
    }
    fitted(&pixmap, max_side, max_side).unwrap_or(pixmap)
}
