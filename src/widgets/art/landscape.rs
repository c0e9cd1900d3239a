//! Fits a wide painting to a place of any shape.
//!
//! A painting's subjects stand at its sides. So a tall place does not crop them, and gets more sky.

use crate::platform::svg;
use resvg::tiny_skia::Pixmap;

/// How much wider than its place a painting may be drawn.
const OVERHANG: f32 = 1.04;
const BYTES_PER_PIXEL: usize = 4;
/// The weight of a whole colour in a blend of two.
const FULL_WEIGHT: u16 = 256;

/// Renders the SVG of a painting to fill `width` by `height` pixels.
pub fn render(source: &str, width: u32, height: u32) -> Option<Pixmap> {
    let tree = svg::parse(source, None)?;
    let drawn_size = tree.size();
    let tallest = (width as f32 * OVERHANG * drawn_size.height() / drawn_size.width()) as u32;
    let painting = svg::draw(&tree, width, tallest.min(height), f32::max)?;
    if tallest >= height {
        return Some(painting);
    }

    let mut fitted = Pixmap::new(width, height)?;
    let row_length = BYTES_PER_PIXEL * width as usize;
    let sky_rows = (height - tallest) as usize;
    let (sky, below_sky) = fitted.data_mut().split_at_mut(sky_rows * row_length);
    below_sky.copy_from_slice(painting.data());
    let top_row = &below_sky[..row_length];
    let fade_rows = width as f32 / 24.0;
    fill_sky(sky, top_row, fade_rows);
    Some(fitted)
}

/// Fills `sky` upwards by repeating the top row of the painting. What crosses that row, such as a
/// branch, fades into the row's usual colour over about `fade_rows` rows.
fn fill_sky(sky: &mut [u8], top_row: &[u8], fade_rows: f32) {
    let usual = median_pixel(top_row);
    let rows_upwards = sky.rchunks_exact_mut(top_row.len());
    for (distance, row) in rows_upwards.enumerate() {
        let faded = 1.0 - (-(distance as f32) / fade_rows).exp();
        let weight = (f32::from(FULL_WEIGHT) * faded) as u16;
        for (i, (level, &start)) in row.iter_mut().zip(top_row).enumerate() {
            *level = blend(start, usual[i % BYTES_PER_PIXEL], weight);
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
    fn sky_fills_the_rest_of_a_tall_place() {
        let fitted = in_a_tall_place();
        assert_eq!(fitted.height(), HEIGHT);
        assert!(fitted.pixels().iter().all(|pixel| pixel.is_opaque()));
    }
}
