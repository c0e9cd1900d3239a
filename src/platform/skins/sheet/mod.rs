//! A sprite sheet: many faces in one picture.

mod crowd;
mod guess;
mod mask;

pub(super) use crowd::is_crowded;

use super::decode::Decoded;
use super::error::MAX_PICTURES;
use super::size::PixelSize;
use super::{Candidate, SkipReason};
use resvg::tiny_skia::{IntRect, Pixmap, Rect};
use std::sync::Arc;

/// The fewest pixels along each side of a cell.
const SMALLEST_CELL: u32 = 8;
const UNCUT: Grid = Grid { cols: 1, rows: 1 };
/// The grid of GNOME Mahjongg's sheets. Their last column is blank, and their second row is the
/// first one, selected.
const GNOME_MAHJONGG: Grid = Grid { cols: 43, rows: 2 };

/// How many columns and rows a sheet is cut into.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    pub cols: u32,
    pub rows: u32,
}

impl Grid {
    fn cell_count(self) -> usize {
        (self.cols * self.rows) as usize
    }
}

/// A picture, and the grid by which it is cut into faces.
#[derive(Debug, Clone)]
pub struct Sheet {
    pub grid: Grid,
    /// The picture as a single face.
    whole: Candidate,
    pixmap: Arc<Pixmap>,
    /// The part of the picture that the grid covers, which may leave a margin. `None` is all of it.
    area: Option<Rect>,
}

impl Sheet {
    /// Applies a picture's mask, which is either given or one half of it, and guesses its grid.
    pub(super) fn new(whole: Candidate, pixmap: Pixmap, mask: Option<Pixmap>) -> Self {
        let pixmap = match mask {
            Some(mask) => mask::apply(pixmap, &mask),
            None => mask::apply_own_half(&pixmap).unwrap_or(pixmap),
        };
        let guess = guess::grid_of(&pixmap);
        Self {
            grid: guess.map_or(UNCUT, |guess| guess.grid),
            whole,
            pixmap: pixmap.into(),
            area: guess.map(|guess| guess.area),
        }
    }

    pub fn is_uncut(&self) -> bool {
        self.grid == UNCUT
    }

    /// Has the picture left out for as long as it is uncut, if it seems to hold many.
    pub(super) fn doubt_if_crowded(&mut self) {
        if self.is_uncut() && is_crowded(&self.pixmap) {
            self.whole.reason = Some(SkipReason::UncutSheet);
        }
    }

    /// Whether this grid cuts the sheet into cells that are neither too small nor too many.
    pub fn allows(&self, grid: Grid) -> bool {
        let most_cols = (self.pixmap.width() / SMALLEST_CELL).max(1);
        let most_rows = (self.pixmap.height() / SMALLEST_CELL).max(1);
        (1..=most_cols).contains(&grid.cols)
            && (1..=most_rows).contains(&grid.rows)
            && grid.cell_count() <= MAX_PICTURES
    }

    /// Cuts the sheet, row by row.
    pub(super) fn cells(&self) -> Vec<Candidate> {
        if self.grid == UNCUT {
            let mut only_cell = self.whole.clone();
            only_cell.is_cell = true;
            return vec![only_cell];
        }
        let mut cells = Vec::new();
        for row in 0..self.grid.rows {
            for col in 0..self.grid.cols {
                cells.push(self.cell(col, row));
            }
        }
        cells
    }

    fn cell(&self, col: u32, row: u32) -> Candidate {
        let mut cell = Candidate::of_decoded(&self.cell_name(col, row), self.cut_out(col, row));
        cell.is_cell = true;
        if self.grid == GNOME_MAHJONGG && cell.is_kept() {
            if col + 1 == self.grid.cols {
                cell.reason = Some(SkipReason::Blank);
            } else if row == 1 {
                cell.reason = Some(SkipReason::VariantOf(self.cell_name(col, 0)));
            }
        }
        cell
    }

    fn cell_name(&self, col: u32, row: u32) -> String {
        let number = row * self.grid.cols + col + 1;
        format!("{} #{number}", self.whole.name)
    }

    fn cut_out(&self, col: u32, row: u32) -> Result<Decoded, SkipReason> {
        let bounds = IntRect::from_ltrb(
            self.left_of(col),
            self.top_of(row),
            self.left_of(col + 1),
            self.top_of(row + 1),
        );
        let bounds = bounds.ok_or(SkipReason::Blank)?;
        let pixmap = self.pixmap.clone_rect(bounds).ok_or(SkipReason::Blank)?;
        // The unused end of a sheet is filled with its background.
        if is_one_colour(&pixmap) {
            return Err(SkipReason::Blank);
        }
        // Cells may differ by a pixel, but all count as being the size of the first.
        let natural_size = PixelSize {
            width: (self.left_of(1) - self.left_of(0)) as u32,
            height: (self.top_of(1) - self.top_of(0)) as u32,
        };
        Ok(Decoded {
            pixmap,
            natural_size,
        })
    }

    /// The x at which a column begins.
    fn left_of(&self, col: u32) -> i32 {
        let left = self.area.map_or(0.0, |area| area.x());
        let width = self
            .area
            .map_or(self.pixmap.width() as f32, |area| area.width());
        (left + width * col as f32 / self.grid.cols as f32).round() as i32
    }

    /// The y at which a row begins.
    fn top_of(&self, row: u32) -> i32 {
        let top = self.area.map_or(0.0, |area| area.y());
        let height = self
            .area
            .map_or(self.pixmap.height() as f32, |area| area.height());
        (top + height * row as f32 / self.grid.rows as f32).round() as i32
    }
}

fn is_one_colour(pixmap: &Pixmap) -> bool {
    let pixels = pixmap.pixels();
    pixels.iter().all(|&pixel| pixel == pixels[0])
}
