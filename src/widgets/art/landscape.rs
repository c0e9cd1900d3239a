//! Fits a wide painting to a place of any shape. Its subjects stand at the sides, so those are kept,
//! and a taller place gets more sky.

use crate::platform::svg;
use resvg::tiny_skia::Pixmap;

/// How much wider than its place a painting may be drawn.
const OVERHANG: f32 = 1.04;

pub fn render(source: &str, width: u32, height: u32) -> Option<Pixmap> {
    let tree = svg::parse(source, None)?;
    let whole = (width as f32 * OVERHANG * tree.size().height() / tree.size().width()) as u32;
    let painting = svg::draw(&tree, width, whole.min(height), f32::max)?;
    if whole >= height {
        return Some(painting);
    }
    let (mut fitted, row) = (Pixmap::new(width, height)?, 4 * width as usize);
    let (sky, rest) = fitted
        .data_mut()
        .split_at_mut((height - whole) as usize * row);
    rest.copy_from_slice(painting.data());
    run_on(
        &rest[..row],
        sky.rchunks_exact_mut(row),
        width as f32 / 24.0,
    );
    Some(fitted)
}

/// Repeats the top edge of the painting. What crosses that edge fades into its usual colour over `mist` rows.
fn run_on<'a>(edge: &[u8], rows: impl Iterator<Item = &'a mut [u8]>, mist: f32) {
    let mut colours = edge.as_chunks::<4>().0.to_vec();
    colours.sort_unstable_by_key(|colour| colour.map(u32::from).iter().sum::<u32>());
    let usual = colours[colours.len() / 2];
    for (nth, row) in rows.enumerate() {
        let faded = (256.0 * (1.0 - (-(nth as f32) / mist).exp())) as u16;
        for ((level, &from), &to) in row.iter_mut().zip(edge).zip(usual.iter().cycle()) {
            *level = ((u16::from(from) * (256 - faded) + u16::from(to) * faded) >> 8) as u8;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sides_of_a_painting_show_in_a_tall_place() {
        let shapes = r#"<path d="M0 0h200v100H0z" fill="blue"/><path d="M5 40h9v9H5zM186 40h9v9h-9z" fill="red"/>"#;
        let fitted = render(&svg::document(200.0, 100.0, shapes), 200, 400).unwrap();
        let has_red = |x| (0..400).any(|y| fitted.pixel(x, y).unwrap().red() == 255);
        assert!(has_red(6) && has_red(193) && !has_red(100));
        assert!(fitted.pixels().iter().all(|pixel| pixel.is_opaque()));
    }
}
