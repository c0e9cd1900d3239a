//! Paints figures into a buffer of opaque pixels.
//!
//! Each method keeps to the `area` that it is given, and gives a pixel the same colour however the
//! window is cut into areas.

use super::color::{FULL_SHARE, blend, blend_rgba, pack_color, share_at_alpha, share_of};
use super::damage::Area;
use super::figure::{FilledPath, Picture};
use super::rounded_box::{Coverage, RoundedBox};
use iced::Color;
use image::Rgba;
use image::imageops::interpolate_bilinear;
use resvg::tiny_skia::Mask;

/// How many pixels of a picture are tested at once for being opaque.
const RUN: usize = 8;

/// A window's pixels, row after row.
pub struct Pixels<'a> {
    buffer: &'a mut [u32],
    width: usize,
}

impl<'a> Pixels<'a> {
    pub fn new(buffer: &'a mut [u32], width: usize) -> Self {
        Self { buffer, width }
    }

    pub fn clear(&mut self, area: Area, color: Color) {
        let pixel = pack_color(color);
        for (_, row) in self.rows(area) {
            row.fill(pixel);
        }
    }

    pub fn rounded_box(&mut self, area: Area, rounded: &RoundedBox) {
        let fill = pack_color(rounded.fill);
        let border = pack_color(rounded.border_color);
        let paint = |pixel: &mut u32, coverage: Coverage| {
            blend(pixel, fill, coverage.fill);
            blend(pixel, border, coverage.border);
        };

        // Between its curved ends, a row is the same all along.
        let whole = Area::covering(rounded.bounds);
        let end_width = rounded.end_width();
        let middle_start = (whole.left + end_width).clamp(area.left, area.right);
        let middle_end = (whole.right - end_width).clamp(middle_start, area.right);

        for (y, row) in self.rows(area) {
            let (left, rest) = row.split_at_mut((middle_start - area.left) as usize);
            let (middle, right) = rest.split_at_mut((middle_end - middle_start) as usize);
            for (x, pixel) in (area.left..).zip(left) {
                paint(pixel, rounded.coverage(x, y));
            }
            for (x, pixel) in (middle_end..).zip(right) {
                paint(pixel, rounded.coverage(x, y));
            }
            match rounded.coverage(middle_start, y) {
                Coverage::NONE => {}
                Coverage::SOLID_FILL => middle.fill(fill),
                coverage => {
                    for pixel in middle {
                        paint(pixel, coverage);
                    }
                }
            }
        }
    }

    pub fn path(&mut self, area: Area, filled: &FilledPath<'_>) {
        // The mask takes all of the path, since a curve that is cut off is smoothed a little
        // differently.
        let Some(whole) = mask_area(filled) else {
            return;
        };
        let Some(mut mask) = Mask::new(whole.width(), whole.height()) else {
            return;
        };
        let into_mask = filled
            .transform
            .post_translate(-whole.left as f32, -whole.top as f32);
        let anti_alias = true;
        mask.fill_path(filled.path, filled.rule, anti_alias, into_mask);
        if let Some(area) = area.intersection(whole) {
            self.stencil(area, mask.data(), whole, filled.color);
        }
    }

    /// Paints a colour through a mask, which has an alpha for each pixel of `place`.
    pub fn stencil(&mut self, area: Area, mask: &[u8], place: Area, color: Color) {
        let ink = pack_color(color);
        let opacity = share_of(color.a);
        for (row, alphas) in self.rows_under(area, mask, place) {
            for (pixel, &alpha) in row.iter_mut().zip(alphas) {
                blend(pixel, ink, share_at_alpha(opacity, alpha));
            }
        }
    }

    /// Paints an RGBA picture of the size of `place`, pixel for pixel.
    pub fn copy(&mut self, area: Area, rgba: &[u8], place: Area, opacity: f32) {
        let opacity = share_of(opacity);
        let (picture, _) = rgba.as_chunks::<4>();
        for (row, source) in self.rows_under(area, picture, place) {
            let (runs, rest) = row.as_chunks_mut::<RUN>();
            let (source_runs, source_rest) = source.as_chunks::<RUN>();
            for (run, source_run) in runs.iter_mut().zip(source_runs) {
                // As whole words, `0xAABBGGRR`, a run can be tested and copied in a few
                // instructions.
                let words = source_run.map(u32::from_le_bytes);
                if opacity == FULL_SHARE && are_opaque(&words) {
                    *run = words.map(word_to_pixel);
                } else {
                    blend_row(run, source_run, opacity);
                }
            }
            blend_row(rest, source_rest, opacity);
        }
    }

    /// Paints a picture. That is much quicker if it already has the size of its bounds.
    pub fn picture(&mut self, area: Area, picture: &Picture<'_>) {
        let Picture { image, bounds, .. } = picture;
        let width_error = (bounds.width - image.width() as f32).abs();
        let height_error = (bounds.height - image.height() as f32).abs();
        if width_error + height_error < 0.5 {
            let left = bounds.x.round() as i32;
            let top = bounds.y.round() as i32;
            let place = Area::sized(left, top, image.width(), image.height());
            if let Some(area) = area.intersection(place) {
                self.copy(area, image.as_raw(), place, picture.opacity);
            }
        } else {
            self.stretch(area, picture);
        }
    }

    /// Paints a picture at another size than its own.
    fn stretch(&mut self, area: Area, picture: &Picture<'_>) {
        let Picture { image, bounds, .. } = picture;
        let opacity = share_of(picture.opacity);
        let step_x = image.width() as f32 / bounds.width;
        let step_y = image.height() as f32 / bounds.height;
        for (y, row) in self.rows(area) {
            let source_y = (y as f32 + 0.5 - bounds.y) * step_y - 0.5;
            for (x, pixel) in (area.left..).zip(row) {
                let source_x = (x as f32 + 0.5 - bounds.x) * step_x - 0.5;
                if let Some(Rgba(over)) = interpolate_bilinear(image, source_x, source_y) {
                    blend_rgba(pixel, over, opacity);
                }
            }
        }
    }

    /// Each row of an area of the window, after its `y`.
    fn rows(&mut self, area: Area) -> impl Iterator<Item = (i32, &mut [u32])> {
        let whole_rows = self.buffer.chunks_exact_mut(self.width);
        let rows = whole_rows
            .skip(area.top as usize)
            .map(move |row| &mut row[area.left as usize..area.right as usize]);
        (area.top..area.bottom).zip(rows)
    }

    /// Each row of an area of the window, with the part of `picture` that lies over it. The picture
    /// has a `T` for each pixel of `place`.
    fn rows_under<'b, T>(
        &mut self,
        area: Area,
        picture: &'b [T],
        place: Area,
    ) -> impl Iterator<Item = (&mut [u32], &'b [T])> {
        let picture_width = place.right - place.left;
        self.rows(area).filter_map(move |(y, row)| {
            let start = ((y - place.top) * picture_width + area.left - place.left) as usize;
            let over = picture.get(start..start + row.len())?;
            Some((row, over))
        })
    }
}

/// The pixels that a path touches, and a margin for its smoothed edge.
fn mask_area(filled: &FilledPath<'_>) -> Option<Area> {
    const MARGIN_BEFORE: u32 = 1;
    const MARGIN_AFTER: u32 = 2;
    let bounds = filled.bounds()?.round_out()?;
    Some(Area::sized(
        bounds.x() - MARGIN_BEFORE as i32,
        bounds.y() - MARGIN_BEFORE as i32,
        bounds.width() + MARGIN_BEFORE + MARGIN_AFTER,
        bounds.height() + MARGIN_BEFORE + MARGIN_AFTER,
    ))
}

#[inline]
fn blend_row(row: &mut [u32], source: &[[u8; 4]], opacity: u32) {
    for (pixel, &over) in row.iter_mut().zip(source) {
        blend_rgba(pixel, over, opacity);
    }
}

/// Whether each `0xAABBGGRR` has the full alpha.
#[inline]
fn are_opaque(words: &[u32; RUN]) -> bool {
    let shared_bits = words.iter().fold(u32::MAX, |shared, word| shared & word);
    shared_bits >> 24 == 0xff
}

/// Turns `0xAABBGGRR` into `0x00RRGGBB`.
#[inline]
fn word_to_pixel(word: u32) -> u32 {
    let red = word & 0xff;
    let green_in_place = word & 0xff00;
    let blue = (word >> 16) & 0xff;
    (red << 16) | green_in_place | blue
}
