//! Guesses a sheet's grid, each way on its own: from its gutters if it has them, and otherwise from
//! the period at which its edges repeat.

use super::{Grid, SMALLEST_CELL};
use crate::platform::skins::error::MAX_PICTURES;
use resvg::tiny_skia::{Pixmap, Rect};
use std::ops::Range;

/// The score of not cutting at all. A cut scores the share of the variation that it explains.
const UNCUT: f32 = 0.3;
const BY_GUTTERS: f32 = 1.2;
/// Below this for both ways together, a picture of ordinary proportions is no sheet.
const CONVINCING: f32 = 0.95;
const MOST_CELLS_A_WAY: usize = 128;

/// For each column, or each row, of pixels.
struct Profile {
    /// How much of it differs from the background.
    ink: Vec<f32>,
    /// How much it differs from the one before.
    edges: Vec<f32>,
}

struct Cut {
    count: u32,
    span: Range<f32>,
    score: f32,
}

impl Cut {
    fn cell(&self) -> f32 {
        (self.span.end - self.span.start) / self.count as f32
    }
}

/// The grid, and the part of the picture that it covers. `None` if it seems to be one picture.
pub fn grid_of(pixmap: &Pixmap) -> Option<(Grid, Rect)> {
    let [across, down] = profiles(pixmap).map(|profile| cuts(&profile));
    let (width, height) = (pixmap.width() as f32, pixmap.height() as f32);
    let is_strip = width.max(height) >= 3.0 * width.min(height);
    let scored = across
        .iter()
        .flat_map(|x| down.iter().map(move |y| (x, y)))
        .filter_map(|(x, y)| {
            let (shape, cells) = (x.cell() / y.cell(), x.count * y.count);
            let score = x.score + y.score - 0.15 * shape.ln().abs();
            let is_likely =
                (0.5..1.6).contains(&shape) && (is_strip || cells >= 4 && score >= CONVINCING);
            (is_likely && cells as usize <= MAX_PICTURES).then_some((score, x, y))
        });
    scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .and_then(|(_, x, y)| {
            Some((
                Grid {
                    cols: x.count,
                    rows: y.count,
                },
                Rect::from_ltrb(x.span.start, y.span.start, x.span.end, y.span.end)?,
            ))
        })
}

fn profiles(pixmap: &Pixmap) -> [Profile; 2] {
    let (width, (pixels, _)) = (pixmap.width() as usize, pixmap.data().as_chunks::<4>());
    let mut both = [width, pixmap.height() as usize].map(|length| Profile {
        ink: vec![0.0; length],
        edges: vec![0.0; length],
    });
    let distance =
        |a: [u8; 4], b: [u8; 4]| (0..4).map(|at| a[at].abs_diff(b[at])).max().unwrap_or(0);
    for (at, &pixel) in pixels.iter().enumerate() {
        let (x, y) = (at % width, at / width);
        let ink = f32::from(distance(pixel, pixels[0]) > 24);
        for (profile, place, before) in [(0, x, 1), (1, y, width)] {
            both[profile].ink[place] += ink;
            if place > 0 {
                both[profile].edges[place] +=
                    f32::from(distance(pixel, pixels[at - before])).sqrt();
            }
        }
    }
    both
}

fn cuts(profile: &Profile) -> Vec<Cut> {
    let length = profile.ink.len();
    let most = (length / SMALLEST_CELL as usize).clamp(1, MOST_CELLS_A_WAY);
    let fit = |count: usize| repetition(&profile.ink, count).max(repetition(&profile.edges, count));
    let fits: Vec<f32> = (0..=most)
        .map(|count| if count < 2 { UNCUT } else { fit(count) })
        .collect();
    let cut = |count: usize| {
        // Every second or third boundary of the true grid fits at least as well as all of them.
        let finer = fits
            .iter()
            .step_by(count)
            .skip(2)
            .fold(0.0, |best: f32, &fit| best.max(fit));
        let is_coarse = count > 1 && finer > 0.75 * fits[count];
        Cut {
            count: count as u32,
            span: 0.0..length as f32,
            score: fits[count] - if is_coarse { 0.3 } else { 0.0 },
        }
    };
    (1..=most)
        .map(cut)
        .chain(by_gutters(&profile.ink))
        .collect()
}

/// The share of the variation in `values` that `count` equal periods explain, beyond chance.
fn repetition(values: &[f32], count: usize) -> f32 {
    let period = values.len() as f32 / count as f32;
    let phase = |at: usize| {
        ((at as f32 + 0.5) % period / period * period.floor()) as usize % period as usize
    };
    let mut bins = vec![(0.0, 0.0); period as usize];
    for (at, value) in values.iter().enumerate() {
        bins[phase(at)] = (bins[phase(at)].0 + value, bins[phase(at)].1 + 1.0);
    }
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let total: f32 = values.iter().map(|value| (value - mean).powi(2)).sum();
    let left: f32 = values
        .iter()
        .enumerate()
        .map(|(at, value)| (value - bins[phase(at)].0 / bins[phase(at)].1).powi(2))
        .sum();
    if total < 1.0 {
        0.0
    } else {
        1.0 - left / total * count as f32 / (count - 1) as f32
    }
}

/// If the bands between empty lines are evenly spaced, each is a cell.
fn by_gutters(ink: &[f32]) -> Option<Cut> {
    let places: Vec<usize> = (0..ink.len()).filter(|&at| ink[at] > 0.0).collect();
    let bands = places.chunk_by(|a, b| a + 1 == *b);
    let middles: Vec<f32> = bands
        .map(|band| (band[0] + band[band.len() - 1] + 1) as f32 / 2.0)
        .collect();
    let &[first, .., last] = &middles[..] else {
        return None;
    };
    let (count, length) = (middles.len() as f32, ink.len() as f32);
    let is_even = |start: f32, pitch: f32, slack: f32| {
        middles.iter().enumerate().all(|(nth, middle)| {
            (middle - start - (nth as f32 + 0.5) * pitch).abs() <= slack * pitch
        })
    };
    let pitch = (last - first) / (count - 1.0);
    let is_blank_end = |rest: f32| rest > 0.9 * pitch;
    // Art that is off the middle of its cell makes a poor ruler, so the whole length is tried first.
    let whole = (
        0.0..length,
        is_even(0.0, length / count, 0.12) && !is_blank_end(length - last),
    );
    let inner = (
        first - pitch / 2.0..last + pitch / 2.0,
        is_even(first - pitch / 2.0, pitch, 0.15),
    );
    let (span, _) = [whole, inner]
        .into_iter()
        .find(|(_, fits)| *fits && pitch >= SMALLEST_CELL as f32)?;
    Some(Cut {
        count: middles.len() as u32,
        span,
        score: BY_GUTTERS,
    })
}
