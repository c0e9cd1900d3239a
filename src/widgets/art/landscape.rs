//! Fits a wide painting to a place of any shape.
//!
//! A painting's subjects stand at its sides. So a tall place does not crop them, and gets more sky.

use crate::platform::svg;
use resvg::tiny_skia::Pixmap;

/// How much wider than its place a painting may be drawn.
const OVERHANG: f32 = 1.04;
/// A place that needs the painting no wider than this crops it, since little is lost.
const MOST_CROPPED: f32 = 1.3;
/// At most one part in this many of a painting's height lies in mist.
const MIST_PARTS: usize = 4;
const BYTES_PER_PIXEL: usize = 4;
/// The weight of a whole colour in a blend of two.
const FULL_WEIGHT: u16 = 256;

/// Renders the SVG of a painting to fill `width` by `height` pixels.
pub fn render(source: &str, width: u32, height: u32) -> Option<Pixmap> {
    let tree = svg::parse(source, None)?;
    let drawn_size = tree.size();
    let natural_height = width as f32 * drawn_size.height() / drawn_size.width();
    if height as f32 <= natural_height * MOST_CROPPED {
        return svg::draw(&tree, width, height, f32::max);
    }

    let tallest = (natural_height * OVERHANG) as u32;
    let painting = svg::draw(&tree, width, tallest, f32::max)?;
    let mut fitted = Pixmap::new(width, height)?;
    let row_length = BYTES_PER_PIXEL * width as usize;
    let sky_rows = (height - tallest) as usize;
    let (sky, below_sky) = fitted.data_mut().split_at_mut(sky_rows * row_length);
    below_sky.copy_from_slice(painting.data());
    let sky_color = median_pixel(&below_sky[..row_length]);
    let (sky_pixels, _) = sky.as_chunks_mut();
    sky_pixels.fill(sky_color);
    let mist_rows = sky_rows.min(tallest as usize / MIST_PARTS);
    add_mist(
        &mut below_sky[..mist_rows * row_length],
        row_length,
        sky_color,
    );
    Some(fitted)
}

/// Fades the top rows of a painting into the sky above them. What reaches its edge, such as a stem
/// of bamboo, then ends in mist.
fn add_mist(rows: &mut [u8], row_length: usize, sky_color: [u8; BYTES_PER_PIXEL]) {
    let row_count = rows.len() / row_length;
    for (depth, row) in rows.chunks_exact_mut(row_length).enumerate() {
        let height = 1.0 - depth as f32 / row_count as f32;
        let thickness = height * height * (3.0 - 2.0 * height);
        let weight = (f32::from(FULL_WEIGHT) * thickness) as u16;
        for (i, level) in row.iter_mut().enumerate() {
            *level = blend(*level, sky_color[i % BYTES_PER_PIXEL], weight);
        }
    }
}

/// The pixel of middling brightness in a row.
fn median_pixel(row: &[u8]) -> [u8; BYTES_PER_PIXEL] {
    let (pixels, _) = row.as_chunks::<BYTES_PER_PIXEL>();
    let mut pixels = pixels.to_vec();
    pixels.sort_unstable_by_key(|pixel| pixel.map(u32::from).iter().sum::<u32>());
    pixels[pixels.len() / 2]
}

/// Mixes two levels of a colour channel. `weight` is that of `to`, out of [`FULL_WEIGHT`].
fn blend(from: u8, to: u8, weight: u16) -> u8 {
    let sum = u16::from(from) * (FULL_WEIGHT - weight) + u16::from(to) * weight;
    (sum / FULL_WEIGHT) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEIGHT: u32 = 400;

    /// A blue painting with a red square at each side, in a place four times as tall as itself.
    fn in_a_tall_place() -> Pixmap {
        let shapes = r#"<path d="M0 0h200v100H0z" fill="blue"/><path d="M5 40h9v9H5zM186 40h9v9h-9z" fill="red"/>"#;
        render(&svg::document(200.0, 100.0, shapes), 200, HEIGHT).unwrap()
    }

    #[test]
    fn both_sides_of_a_painting_show_in_a_tall_place() {
        let fitted = in_a_tall_place();
        let column_has_red = |x| (0..HEIGHT).any(|y| fitted.pixel(x, y).unwrap().red() == 255);
        assert!(column_has_red(6));
        assert!(column_has_red(193));
        assert!(!column_has_red(100));
    }

    #[test]
    fn what_reaches_the_top_of_a_painting_is_not_smeared_over_the_sky() {
        let shapes =
            r#"<path d="M0 0h200v100H0z" fill="blue"/><path d="M20 0h9v100h-9z" fill="red"/>"#;
        let fitted = render(&svg::document(200.0, 100.0, shapes), 200, HEIGHT).unwrap();
        let sky = &fitted.pixels()[..200 * 296];
        assert!(sky.iter().all(|pixel| pixel.red() == 0));
        assert_eq!(fitted.pixel(22, HEIGHT - 1).unwrap().red(), 255);
    }

    #[test]
    fn sky_fills_the_rest_of_a_tall_place() {
        let fitted = in_a_tall_place();
        assert_eq!(fitted.height(), HEIGHT);
        assert!(fitted.pixels().iter().all(|pixel| pixel.is_opaque()));
    }
}
