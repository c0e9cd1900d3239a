//! Puts shapes into a buffer of opaque pixels. Each method keeps to the `area` that it is given,
//! and gives a pixel the same colour however the window is cut into areas.

use super::damage::Area;
use super::shapes::Picture;
use iced::advanced::renderer::Quad;
use iced::{Color, Rectangle};
use image::imageops::interpolate_bilinear;
use resvg::tiny_skia::{FillRule, Mask, Path, Transform};

/// How many pixels of a picture are tested at once for being opaque.
const RUN: usize = 8;

pub struct Pixels<'a> {
    buffer: &'a mut [u32],
    width: usize,
}

/// A quad in physical pixels. Its border lies inside it.
#[derive(Clone, Copy)]
pub struct RoundedBox {
    pub bounds: Rectangle,
    /// Clockwise from the top left.
    pub radii: [f32; 4],
    pub fill: Color,
    pub border: f32,
    pub border_color: Color,
}

impl RoundedBox {
    pub fn new(quad: &Quad, fill: Color, scale: f32) -> Self {
        let bounds = quad.bounds * scale;
        let fitted = |length: f32| (length * scale).min(bounds.width.min(bounds.height) / 2.0);
        let radii = <[f32; 4]>::from(quad.border.radius).map(fitted);
        Self {
            bounds,
            radii,
            fill,
            border: fitted(quad.border.width),
            border_color: quad.border.color,
        }
    }

    /// How much of a pixel the fill and the border cover, from 0 to 256.
    #[inline]
    fn cover(&self, x: i32, y: i32) -> [u32; 2] {
        let (x, y) = (
            x as f32 + 0.5 - self.bounds.center_x(),
            y as f32 + 0.5 - self.bounds.center_y(),
        );
        let radius = self.radii[[[0, 1], [3, 2]][usize::from(y > 0.0)][usize::from(x > 0.0)]];
        let (x, y) = (
            x.abs() - self.bounds.width / 2.0 + radius,
            y.abs() - self.bounds.height / 2.0 + radius,
        );
        let outside = if x > 0.0 && y > 0.0 {
            (x * x + y * y).sqrt()
        } else {
            x.max(y)
        } - radius;
        let [outer, inner] = [outside, outside + self.border].map(|it| (0.5 - it).clamp(0.0, 1.0));
        [
            share(outer * self.fill.a),
            share((outer - inner) * self.border_color.a),
        ]
    }
}

fn share(part: f32) -> u32 {
    (part * 256.0 + 0.5) as u32
}

#[inline]
fn packed([red, green, blue, _]: [u8; 4]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

/// An alpha from 0 to 255 and a share from 0 to 256, as one share.
#[inline]
fn scaled(alpha: u8, share: u32) -> u32 {
    ((u32::from(alpha) + u32::from(alpha >> 7)) * share) >> 8
}

/// `share` is from 0 to 256.
#[inline]
fn blend(under: &mut u32, over: u32, share: u32) {
    let mixed = |mask: u32| {
        (((*under & mask) * (256 - share) + (over & mask) * share + (0x80_8080 & mask)) >> 8) & mask
    };
    *under = mixed(0xff_00ff) | mixed(0xff00);
}

impl<'a> Pixels<'a> {
    pub fn new(buffer: &'a mut [u32], width: usize) -> Self {
        Self { buffer, width }
    }

    /// Each row of an area of the window, with its number.
    fn rows(&mut self, area: Area) -> impl Iterator<Item = (i32, &mut [u32])> {
        let rows = self
            .buffer
            .chunks_exact_mut(self.width)
            .skip(area.top as usize);
        (area.top..area.bottom)
            .zip(rows.map(move |row| &mut row[area.left as usize..area.right as usize]))
    }

    /// The same, with what lies over each of a picture that has a `T` for each pixel of `place`.
    fn rows_under<'b, T>(
        &mut self,
        area: Area,
        picture: &'b [T],
        place: Area,
    ) -> impl Iterator<Item = (&mut [u32], &'b [T])> {
        let start = move |y: i32| {
            ((y - place.top) * (place.right - place.left) + area.left - place.left) as usize
        };
        self.rows(area).filter_map(move |(y, row)| {
            let over = picture.get(start(y)..start(y) + row.len())?;
            Some((row, over))
        })
    }

    pub fn clear(&mut self, area: Area, color: Color) {
        self.rows(area)
            .for_each(|(_, row)| row.fill(packed(color.into_rgba8())));
    }

    pub fn rounded_box(&mut self, area: Area, rounded: &RoundedBox) {
        let [fill, border] = [rounded.fill, rounded.border_color].map(|it| packed(it.into_rgba8()));
        let paint = |pixel: &mut u32, cover: [u32; 2]| {
            blend(pixel, fill, cover[0]);
            blend(pixel, border, cover[1]);
        };
        // Between its curved ends, a row is the same all along.
        let (whole, end) = (
            Area::round(rounded.bounds),
            rounded.radii.into_iter().fold(rounded.border, f32::max) as i32 + 2,
        );
        let from = (whole.left + end).clamp(area.left, area.right);
        let to = (whole.right - end).clamp(from, area.right);
        for (y, row) in self.rows(area) {
            let (left, rest) = row.split_at_mut((from - area.left) as usize);
            let (middle, right) = rest.split_at_mut((to - from) as usize);
            let ends = (area.left..).zip(left).chain((to..).zip(right));
            ends.for_each(|(x, pixel)| paint(pixel, rounded.cover(x, y)));
            match rounded.cover(from, y) {
                [0, 0] => {}
                [256, 0] => middle.fill(fill),
                cover => middle.iter_mut().for_each(|pixel| paint(pixel, cover)),
            }
        }
    }

    pub fn path(
        &mut self,
        area: Area,
        path: &Path,
        place: Transform,
        rule: FillRule,
        color: Color,
    ) {
        // All of it is drawn, since a curve that is cut off is smoothed a little differently.
        let Some(whole) = path
            .bounds()
            .transform(place)
            .and_then(|bounds| bounds.round_out())
        else {
            return;
        };
        let whole = Area::sized(
            whole.x() - 1,
            whole.y() - 1,
            whole.width() + 3,
            whole.height() + 3,
        );
        let Some(mut mask) = Mask::new(
            (whole.right - whole.left) as u32,
            (whole.bottom - whole.top) as u32,
        ) else {
            return;
        };
        mask.fill_path(
            path,
            rule,
            true,
            place.post_translate(-whole.left as f32, -whole.top as f32),
        );
        area.within(whole)
            .into_iter()
            .for_each(|area| self.stencil(area, mask.data(), whole, color));
    }

    /// Paints a colour through a mask that covers `place`.
    pub fn stencil(&mut self, area: Area, mask: &[u8], place: Area, color: Color) {
        let (ink, opacity) = (packed(color.into_rgba8()), share(color.a));
        for (row, mask) in self.rows_under(area, mask, place) {
            row.iter_mut()
                .zip(mask)
                .for_each(|(pixel, &alpha)| blend(pixel, ink, scaled(alpha, opacity)));
        }
    }

    /// Paints an RGBA picture of the size of `place`.
    pub fn copy(&mut self, area: Area, picture: &[u8], place: Area, opacity: f32) {
        let opacity = share(opacity);
        let blend_all = |row: &mut [u32], over: &[[u8; 4]]| {
            row.iter_mut()
                .zip(over)
                .for_each(|(pixel, &over)| blend(pixel, packed(over), scaled(over[3], opacity)));
        };
        for (row, over) in self.rows_under(area, picture.as_chunks::<4>().0, place) {
            let ((runs, rest), (runs_over, rest_over)) =
                (row.as_chunks_mut::<RUN>(), over.as_chunks::<RUN>());
            for (run, over) in runs.iter_mut().zip(runs_over) {
                let words = over.map(u32::from_le_bytes);
                if opacity == 256 && words.iter().fold(!0, |all, word| all & word) >> 24 == 0xff {
                    *run =
                        words.map(|word| (word & 0xff) << 16 | word & 0xff00 | (word >> 16) & 0xff);
                } else {
                    blend_all(run, over);
                }
            }
            blend_all(rest, rest_over);
        }
    }

    pub fn picture(&mut self, area: Area, picture: &Picture<'_>, bounds: Rectangle, opacity: f32) {
        let (width, height) = (picture.width() as f32, picture.height() as f32);
        if (bounds.width - width).abs() + (bounds.height - height).abs() < 0.5 {
            let place = Area::sized(
                bounds.x.round() as i32,
                bounds.y.round() as i32,
                picture.width(),
                picture.height(),
            );
            return area
                .within(place)
                .into_iter()
                .for_each(|area| self.copy(area, picture.as_raw(), place, opacity));
        }
        let (opacity, across, down) =
            (share(opacity), width / bounds.width, height / bounds.height);
        for (y, row) in self.rows(area) {
            let y = (y as f32 + 0.5 - bounds.y) * down - 0.5;
            for (x, pixel) in (area.left..).zip(row) {
                if let Some(over) =
                    interpolate_bilinear(picture, (x as f32 + 0.5 - bounds.x) * across - 0.5, y)
                {
                    blend(pixel, packed(over.0), scaled(over[3], opacity));
                }
            }
        }
    }
}
