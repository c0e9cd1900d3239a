//! Guesses a sheet's grid.
//!
//! The columns and the rows are each guessed on their own: from the gutters between the cells if
//! there are any, and otherwise from the period at which the picture repeats. Each possible cut
//! gets a score, and the best pair of cuts wins. A *line* here is a column or a row of pixels.

use super::{Grid, SMALLEST_CELL};
use crate::platform::pixels::{self, Pixel};
use crate::platform::skins::error::MAX_PICTURES;
use resvg::tiny_skia::{Pixmap, Rect};
use std::ops::Range;

/// The score of not cutting at all. An even cut scores the share of the variation that it explains.
const UNCUT_SCORE: f32 = 0.3;
/// The score of a cut along gutters, which beats any other.
const GUTTER_SCORE: f32 = 1.2;
/// A cut is too coarse if a finer one fits more than this share as well. It then loses the penalty.
const FINER_FIT_SHARE: f32 = 0.75;
const COARSE_PENALTY: f32 = 0.3;
/// How much a pair of cuts loses for cells that are not square.
const OBLONG_PENALTY: f32 = 0.15;
/// The width that a cell may have, divided by its height.
const CELL_PROPORTIONS: Range<f32> = 0.5..1.6;
/// A picture that is this many times as long as it is wide is a sheet, whatever its score.
const STRIP_PROPORTIONS: f32 = 3.0;
/// Any other picture is a sheet only with this score for both cuts together, and this many cells.
const CONVINCING_SCORE: f32 = 0.95;
const FEWEST_CELLS: usize = 4;
const MOST_CELLS_EACH_WAY: usize = 128;
/// A pixel that differs from the background by more than this is ink.
pub(super) const INK_DISTANCE: u8 = 24;
/// How far a band of ink may be from the middle of its cell, as a share of the cell: when the cells
/// fill the picture, and when they are measured from the bands.
const SLACK_IN_WHOLE: f32 = 0.12;
const SLACK_IN_MEASURED: f32 = 0.15;
/// A sheet has a blank end if more than this share of a cell follows the middle of its last band.
const BLANK_END: f32 = 0.9;

/// A grid, and the part of the picture that it covers.
#[derive(Clone, Copy)]
pub struct Guess {
    pub grid: Grid,
    pub area: Rect,
}

/// A way to cut a picture into columns, or into rows.
struct Cut {
    count: u32,
    /// Where the first cell begins and the last ends, in pixels.
    span: Range<f32>,
    score: f32,
}

impl Cut {
    fn cell_length(&self) -> f32 {
        (self.span.end - self.span.start) / self.count as f32
    }
}

/// A cut into columns together with a cut into rows.
struct CutPair<'a> {
    cols: &'a Cut,
    rows: &'a Cut,
}

impl CutPair<'_> {
    fn grid(&self) -> Grid {
        Grid {
            cols: self.cols.count,
            rows: self.rows.count,
        }
    }

    fn area(&self) -> Option<Rect> {
        let x = &self.cols.span;
        let y = &self.rows.span;
        Rect::from_ltrb(x.start, y.start, x.end, y.end)
    }

    fn cell_proportions(&self) -> f32 {
        self.cols.cell_length() / self.rows.cell_length()
    }

    fn score(&self) -> f32 {
        let oblongness = self.cell_proportions().ln().abs();
        self.cols.score + self.rows.score - OBLONG_PENALTY * oblongness
    }

    fn is_likely(&self, is_strip: bool) -> bool {
        let cells = self.grid().cell_count();
        if cells > MAX_PICTURES || !CELL_PROPORTIONS.contains(&self.cell_proportions()) {
            return false;
        }
        is_strip || (cells >= FEWEST_CELLS && self.score() >= CONVINCING_SCORE)
    }
}

/// Guesses how a picture is divided into cells. Returns `None` if it seems to be one picture.
pub fn grid_of(pixmap: &Pixmap) -> Option<Guess> {
    let profiles = Profiles::of(pixmap);
    let col_cuts = possible_cuts(&profiles.columns);
    let row_cuts = possible_cuts(&profiles.rows);
    let width = pixmap.width() as f32;
    let height = pixmap.height() as f32;
    let is_strip = width.max(height) >= STRIP_PROPORTIONS * width.min(height);

    let mut likely = Vec::new();
    for cols in &col_cuts {
        for rows in &row_cuts {
            let pair = CutPair { cols, rows };
            if pair.is_likely(is_strip) {
                likely.push(pair);
            }
        }
    }
    let best = likely
        .iter()
        .max_by(|one, other| one.score().total_cmp(&other.score()))?;
    Some(Guess {
        grid: best.grid(),
        area: best.area()?,
    })
}

/// Two measures for each line of a picture, in one direction.
struct Profile {
    /// How many pixels of each line differ from the background.
    ink: Vec<f32>,
    /// How much each line differs from the one before.
    edges: Vec<f32>,
}

impl Profile {
    fn blank(lines: usize) -> Self {
        Self {
            ink: vec![0.0; lines],
            edges: vec![0.0; lines],
        }
    }
}

struct Profiles {
    columns: Profile,
    rows: Profile,
}

impl Profiles {
    /// Measures a picture, whose top left pixel is taken for its background.
    fn of(pixmap: &Pixmap) -> Self {
        let width = pixmap.width() as usize;
        let all = pixels::of(pixmap);
        let background = all[0];
        let mut columns = Profile::blank(width);
        let mut rows = Profile::blank(pixmap.height() as usize);
        for (i, &pixel) in all.iter().enumerate() {
            let x = i % width;
            let y = i / width;
            if distance(pixel, background) > INK_DISTANCE {
                columns.ink[x] += 1.0;
                rows.ink[y] += 1.0;
            }
            if x > 0 {
                columns.edges[x] += edge_strength(pixel, all[i - 1]);
            }
            if y > 0 {
                rows.edges[y] += edge_strength(pixel, all[i - width]);
            }
        }
        Self { columns, rows }
    }
}

/// The largest difference between two pixels in any channel.
pub(super) fn distance(one: Pixel, other: Pixel) -> u8 {
    let differences = (0..one.len()).map(|i| one[i].abs_diff(other[i]));
    differences.max().unwrap_or(0)
}

fn edge_strength(pixel: Pixel, neighbour: Pixel) -> f32 {
    f32::from(distance(pixel, neighbour)).sqrt()
}

/// Every even cut of the whole length, and then the cut along gutters if there is one.
fn possible_cuts(profile: &Profile) -> Vec<Cut> {
    let length = profile.ink.len();
    let most_cells = (length / SMALLEST_CELL as usize).clamp(1, MOST_CELLS_EACH_WAY);
    let fit_by_count: Vec<f32> = (0..=most_cells).map(|count| fit(profile, count)).collect();
    let mut cuts = Vec::new();
    for count in 1..=most_cells {
        let mut score = fit_by_count[count];
        if is_too_coarse(count, &fit_by_count) {
            score -= COARSE_PENALTY;
        }
        cuts.push(Cut {
            count: count as u32,
            span: 0.0..length as f32,
            score,
        });
    }
    if let Some(cut) = cut_along_gutters(&profile.ink) {
        cuts.push(cut);
    }
    cuts
}

/// How well `count` equal cells fit a profile.
fn fit(profile: &Profile, count: usize) -> f32 {
    if count < 2 {
        return UNCUT_SCORE;
    }
    repetition(&profile.ink, count).max(repetition(&profile.edges, count))
}

/// Whether some multiple of `count` cells fits nearly as well.
///
/// Every second or third boundary of the true grid fits at least as well as all of them do, so such
/// a cut would otherwise win.
fn is_too_coarse(count: usize, fit_by_count: &[f32]) -> bool {
    if count == 1 {
        return false;
    }
    let multiples = (2 * count..fit_by_count.len()).step_by(count);
    let best_finer_fit = multiples
        .map(|finer| fit_by_count[finer])
        .fold(0.0, f32::max);
    best_finer_fit > FINER_FIT_SHARE * fit_by_count[count]
}

/// The values that are at the same place in each period.
#[derive(Clone, Copy, Default)]
struct Bin {
    sum: f32,
    count: f32,
}

/// The share of the variation in `values` that `count` equal periods explain, beyond chance.
fn repetition(values: &[f32], count: usize) -> f32 {
    let period = values.len() as f32 / count as f32;
    let bin_count = period as usize;
    let bin_of = |line: usize| {
        let share_of_period = (line as f32 + 0.5) % period / period;
        (share_of_period * period.floor()) as usize % bin_count
    };
    let mut bins = vec![Bin::default(); bin_count];
    for (line, value) in values.iter().enumerate() {
        let bin = &mut bins[bin_of(line)];
        bin.sum += value;
        bin.count += 1.0;
    }

    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let mut variation = 0.0;
    let mut unexplained = 0.0;
    for (line, value) in values.iter().enumerate() {
        let bin = bins[bin_of(line)];
        variation += (value - mean).powi(2);
        unexplained += (value - bin.sum / bin.count).powi(2);
    }
    if variation < 1.0 {
        return 0.0;
    }
    // By chance alone the bins would explain one part in `count`, which the last factors take off.
    1.0 - unexplained / variation * count as f32 / (count - 1) as f32
}

/// Makes a cell of each band of ink between empty lines, if the bands are evenly spaced.
fn cut_along_gutters(ink: &[f32]) -> Option<Cut> {
    let middles = middles_of_bands(ink);
    let &[first, .., last] = middles.as_slice() else {
        return None;
    };
    let count = middles.len() as f32;
    let length = ink.len() as f32;
    let spacing = (last - first) / (count - 1.0);
    if spacing < SMALLEST_CELL as f32 {
        return None;
    }
    let measured_span = first - spacing / 2.0..last + spacing / 2.0;
    let has_blank_end = length - last > BLANK_END * spacing;
    // Art that is off the middle of its cell makes a poor ruler, so the whole length comes first.
    let span = if !has_blank_end && are_centred(&middles, 0.0, length / count, SLACK_IN_WHOLE) {
        0.0..length
    } else if are_centred(&middles, measured_span.start, spacing, SLACK_IN_MEASURED) {
        measured_span
    } else {
        return None;
    };
    Some(Cut {
        count: middles.len() as u32,
        span,
        score: GUTTER_SCORE,
    })
}

/// The middle of each run of lines that have ink.
fn middles_of_bands(ink: &[f32]) -> Vec<f32> {
    let inked_lines: Vec<usize> = (0..ink.len()).filter(|&line| ink[line] > 0.0).collect();
    let mut middles = Vec::new();
    for band in inked_lines.chunk_by(|line, next| line + 1 == *next) {
        let start = band[0];
        let end = start + band.len();
        middles.push((start + end) as f32 / 2.0);
    }
    middles
}

/// Whether each of `middles` is near the middle of its cell, when the cells begin at `start`.
fn are_centred(middles: &[f32], start: f32, cell_length: f32, slack: f32) -> bool {
    middles.iter().enumerate().all(|(i, middle)| {
        let offset = middle - start - (i as f32 + 0.5) * cell_length;
        offset.abs() <= slack * cell_length
    })
}
