//! A shape from a picture.

use crate::rules::{Board, Layout, Pos, Shift, Size};
use image::imageops::{self, FilterType};
use image::{GrayImage, Luma, RgbaImage};

/// A cell is about this much taller than it is wide.
const CELL_SHAPE: f32 = 1.12;

/// How surely each pixel is the subject: what is opaque, or else what differs from the border.
pub fn subject(picture: &RgbaImage) -> GrayImage {
    let (width, height) = picture.dimensions();
    let border = picture
        .enumerate_pixels()
        .filter(|&(x, y, _)| x == 0 || y == 0 || x + 1 == width || y + 1 == height);
    let mut border: Vec<[u8; 4]> = border.map(|(_, _, pixel)| pixel.0).collect();
    border.sort_unstable_by_key(|pixel| (pixel[3], pixel.map(u32::from).iter().sum::<u32>()));
    let ground = border.get(border.len() / 2).copied().unwrap_or_default();
    GrayImage::from_fn(width, height, |x, y| {
        let pixel = picture.get_pixel(x, y).0;
        let difference = (0..3)
            .map(|at| pixel[at].abs_diff(ground[at]))
            .max()
            .unwrap_or(0);
        Luma([if ground[3] < 128 {
            pixel[3]
        } else {
            difference.saturating_mul(3)
        }])
    })
}

/// Slots where `mask` is light, as large as fits `room`. `None` if it is dark all over.
pub fn shape(mask: &GrayImage, room: Size) -> Option<Layout> {
    let lit = || {
        mask.enumerate_pixels()
            .filter(|(_, _, pixel)| pixel[0] > 127)
    };
    let (left, top) = (lit().map(|it| it.0).min()?, lit().map(|it| it.1).min()?);
    let (width, height) = (
        lit().map(|it| it.0).max()? + 1 - left,
        lit().map(|it| it.1).max()? + 1 - top,
    );
    let across = width as f32 * CELL_SHAPE;
    let scale = (f32::from(room.cols()) / across).min(f32::from(room.rows()) / height as f32);
    let size = Size::clamped(
        (across * scale).round() as u8,
        (height as f32 * scale).round() as u8,
    );
    let cropped = imageops::crop_imm(mask, left, top, width, height).to_image();
    let small = imageops::resize(
        &cropped,
        size.cols().into(),
        size.rows().into(),
        FilterType::Triangle,
    );
    let level = |pos: &Pos| small.get_pixel((pos.col - 1).into(), (pos.row - 1).into())[0];
    // Thin lines never cover half a cell.
    let enough = size.positions().map(|pos| level(&pos)).max()? / 2;
    let mut slots: Vec<Pos> = size.positions().filter(|pos| level(pos) > enough).collect();
    slots.sort_by_key(level);
    slots.drain(..slots.len() % 2);
    slots.sort_unstable();
    (!slots.is_empty()).then(|| Layout {
        slots,
        ..Board::empty(size, Shift::None).into()
    })
}
