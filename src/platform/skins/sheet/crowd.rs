//! Tells a sheet that has no grid from a single picture, by the separate things that it shows.

use super::guess::{INK_DISTANCE, distance};
use crate::platform::pixels;
use resvg::tiny_skia::Pixmap;

/// A Mahjong tile shows up to nine separate things, so a sheet has more.
const FEWEST_SPRITES: usize = 10;
/// A patch of ink is a sprite if it covers at least one part in this many of the picture.
const SMALLEST_SPRITE_PARTS: usize = 2000;
/// In a single picture, one patch has more than this share of all the ink.
const LARGEST_SPRITE_SHARE: f32 = 0.4;

/// Whether a picture has many patches of ink on its background, of which none is the main one.
pub fn is_crowded(pixmap: &Pixmap) -> bool {
    let all = pixels::of(pixmap);
    let background = background_of(pixmap);
    let mut is_ink: Vec<bool> = all
        .iter()
        .map(|&pixel| distance(pixel, background) > INK_DISTANCE)
        .collect();
    let mut patches = Vec::new();
    for start in 0..is_ink.len() {
        if is_ink[start] {
            patches.push(erase_patch(&mut is_ink, pixmap.width() as usize, start));
        }
    }
    let ink: usize = patches.iter().sum();
    let largest = patches.iter().copied().max().unwrap_or(0);
    let sprites = patches
        .iter()
        .filter(|&&area| area * SMALLEST_SPRITE_PARTS >= all.len());
    sprites.count() >= FEWEST_SPRITES && largest as f32 <= LARGEST_SPRITE_SHARE * ink as f32
}

/// The commonest pixel of the top and the bottom row. A sprite may lie in any one corner.
fn background_of(pixmap: &Pixmap) -> pixels::Pixel {
    let all = pixels::of(pixmap);
    let width = pixmap.width() as usize;
    let mut edge = [&all[..width], &all[all.len() - width..]].concat();
    edge.sort_unstable();
    let runs = edge.chunk_by(|pixel, next| pixel == next);
    runs.max_by_key(|run| run.len())
        .map_or(all[0], |run| run[0])
}

/// Erases the ink that is joined to the pixel at `start`, and returns how many pixels it had.
fn erase_patch(is_ink: &mut [bool], width: usize, start: usize) -> usize {
    let mut area = 0;
    let mut to_visit = vec![start];
    is_ink[start] = false;
    while let Some(index) = to_visit.pop() {
        area += 1;
        let x = index % width;
        let left = (x > 0).then(|| index - 1);
        let right = (x + 1 < width).then_some(index + 1);
        let above = index.checked_sub(width);
        let below = Some(index + width);
        for neighbour in [left, right, above, below].into_iter().flatten() {
            if is_ink.get(neighbour) == Some(&true) {
                is_ink[neighbour] = false;
                to_visit.push(neighbour);
            }
        }
    }
    area
}
