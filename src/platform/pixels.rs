//! Resizing pictures. It is done on colours multiplied by their alpha, since otherwise the hidden
//! colour of transparent pixels bleeds into the edges.

use image::imageops::{self, FilterType};
use image::{ImageBuffer, Rgba, RgbaImage};
use resvg::tiny_skia::{ColorU8, IntSize, Pixmap};

pub fn premultiplied(image: RgbaImage) -> Option<Pixmap> {
    let size = IntSize::from_wh(image.width(), image.height())?;
    let mut bytes = image.into_raw();
    for pixel in bytes
        .as_chunks_mut::<4>()
        .0
        .iter_mut()
        .filter(|pixel| pixel[3] < u8::MAX)
    {
        let colour = ColorU8::from_rgba(pixel[0], pixel[1], pixel[2], pixel[3]).premultiply();
        *pixel = [colour.red(), colour.green(), colour.blue(), colour.alpha()];
    }
    Pixmap::from_vec(bytes, size)
}

/// As large as fits the box.
pub fn fitted(pixmap: &Pixmap, width: u32, height: u32) -> Option<Pixmap> {
    let scale = (width as f32 / pixmap.width() as f32).min(height as f32 / pixmap.height() as f32);
    let length = |side: u32, most: u32| ((side as f32 * scale).round() as u32).min(most).max(1);
    let (width, height) = (
        length(pixmap.width(), width),
        length(pixmap.height(), height),
    );
    let source =
        ImageBuffer::<Rgba<u8>, _>::from_raw(pixmap.width(), pixmap.height(), pixmap.data())?;
    // Averaging is much quicker, and as good where each pixel comes from many.
    let mut resized = if scale < 0.2 {
        imageops::thumbnail(&source, width, height)
    } else {
        imageops::resize(&source, width, height, FilterType::CatmullRom)
    };
    // The filter overshoots at edges, and no colour may exceed its alpha.
    resized
        .pixels_mut()
        .for_each(|Rgba(pixel)| *pixel = pixel.map(|level| level.min(pixel[3])));
    Pixmap::from_vec(resized.into_raw(), IntSize::from_wh(width, height)?)
}

/// No longer than `side` either way.
pub fn shrunk(pixmap: Pixmap, side: u32) -> Pixmap {
    let is_larger = pixmap.width().max(pixmap.height()) > side;
    is_larger
        .then(|| fitted(&pixmap, side, side))
        .flatten()
        .unwrap_or(pixmap)
}
