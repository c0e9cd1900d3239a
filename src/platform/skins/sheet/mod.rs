//! A sprite sheet: many faces in one picture.

mod guess;

use super::decode::Decoded;
use super::error::MAX_PICTURES;
use super::{Candidate, SkipReason};
use resvg::tiny_skia::{IntRect, Pixmap, PremultipliedColorU8, Rect};
use std::sync::Arc;

const SMALLEST_CELL: u32 = 8;
/// GNOME Mahjongg's sheets, whose second row is the first, selected.
const GNOME: Grid = Grid { cols: 43, rows: 2 };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    pub cols: u32,
    pub rows: u32,
}

#[derive(Debug, Clone)]
pub struct Sheet {
    pub grid: Grid,
    /// The picture as a single face.
    whole: Candidate,
    pixmap: Arc<Pixmap>,
    /// What the grid covers, if the picture has a margin that it does not.
    area: Option<Rect>,
}

impl Sheet {
    pub(super) fn new(whole: Candidate, pixmap: Pixmap, mask: Option<Pixmap>) -> Self {
        let pixmap = match mask
            .map(|mask| (pixmap.clone(), mask))
            .or_else(|| picture_and_mask(&pixmap))
        {
            Some((picture, mask)) => masked(picture, &mask),
            None => pixmap,
        };
        let (grid, area) = guess::grid_of(&pixmap).unzip();
        Self {
            grid: grid.unwrap_or(Grid { cols: 1, rows: 1 }),
            whole,
            pixmap: pixmap.into(),
            area,
        }
    }

    pub fn allows(&self, Grid { cols, rows }: Grid) -> bool {
        let fits = |count: u32, length: u32| (1..=(length / SMALLEST_CELL).max(1)).contains(&count);
        fits(cols, self.pixmap.width())
            && fits(rows, self.pixmap.height())
            && (cols * rows) as usize <= MAX_PICTURES
    }

    pub(super) fn cells(&self) -> Vec<Candidate> {
        let Grid { cols, rows } = self.grid;
        if cols * rows == 1 {
            return vec![Candidate {
                is_cell: true,
                ..self.whole.clone()
            }];
        }
        let whole = [
            0.0,
            0.0,
            self.pixmap.width() as f32,
            self.pixmap.height() as f32,
        ];
        let [left, top, width, height] = self.area.map_or(whole, |area| {
            [area.x(), area.y(), area.width(), area.height()]
        });
        let name = |nth: u32| format!("{} #{}", self.whole.name, nth + 1);
        let cell = |nth: u32| {
            let x = |col: u32| (left + width * col as f32 / cols as f32).round() as i32;
            let y = |row: u32| (top + height * row as f32 / rows as f32).round() as i32;
            let (col, row) = (nth % cols, nth / cols);
            let part = IntRect::from_ltrb(x(col), y(row), x(col + 1), y(row + 1));
            let pixmap = part
                .and_then(|part| self.pixmap.clone_rect(part))
                .ok_or(SkipReason::Blank);
            // The unused end of a sheet is filled with its background.
            let pixmap = pixmap.and_then(|it| {
                it.pixels()
                    .iter()
                    .any(|&pixel| pixel != it.pixels()[0])
                    .then_some(it)
                    .ok_or(SkipReason::Blank)
            });
            let natural_size = ((x(1) - x(0)) as u32, (y(1) - y(0)) as u32);
            let mut cell = Candidate::of(
                &name(nth),
                pixmap.map(|pixmap| Decoded {
                    pixmap,
                    natural_size,
                }),
            );
            if self.grid == GNOME && cell.is_kept() {
                cell.reason = match (row, col + 1 == cols) {
                    (_, true) => Some(SkipReason::Blank),
                    (1, _) => Some(SkipReason::VariantOf(name(col))),
                    _ => None,
                };
            }
            Candidate {
                is_cell: true,
                ..cell
            }
        };
        (0..cols * rows).map(cell).collect()
    }
}

fn is_light(pixel: PremultipliedColorU8) -> bool {
    pixel.green() > 127
}

/// The halves of a picture that has its mask beside it or below it.
fn picture_and_mask(pixmap: &Pixmap) -> Option<(Pixmap, Pixmap)> {
    let is_mask = |half: &Pixmap| {
        let is_pure = |pixel: &&[u8; 4]| matches!(pixel, [0, 0, 0, 255] | [255, 255, 255, 255]);
        let light = half
            .pixels()
            .iter()
            .filter(|&&pixel| is_light(pixel))
            .count();
        let all = half.pixels().len();
        half.data().as_chunks().0.iter().filter(is_pure).count() * 50 > all * 49
            && (all / 20..all * 19 / 20).contains(&light)
    };
    let (width, height) = (pixmap.width(), pixmap.height());
    [
        (width / 2, height, width / 2, 0),
        (width, height / 2, 0, height / 2),
    ]
    .into_iter()
    .find_map(|(across, down, x, y)| {
        let half = |x: u32, y: u32| {
            pixmap.clone_rect(IntRect::from_xywh(x as i32, y as i32, across, down)?)
        };
        Some((half(0, 0)?, half(x, y)?))
            .filter(|(picture, mask)| is_mask(mask) && !is_mask(picture))
    })
}

/// Whichever of black and white the mask has in its corner is transparent.
fn masked(mut picture: Pixmap, mask: &Pixmap) -> Pixmap {
    let outside = is_light(mask.pixels()[0]);
    for (pixel, _) in picture
        .pixels_mut()
        .iter_mut()
        .zip(mask.pixels())
        .filter(|(_, mask)| is_light(**mask) == outside)
    {
        *pixel = PremultipliedColorU8::TRANSPARENT;
    }
    picture
}
