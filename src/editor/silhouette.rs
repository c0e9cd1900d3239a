//! Makes a shape from a picture: [`subject`] finds what the picture shows, and [`shape`] covers
//! that with slots.

use crate::rules::{Board, Layout, Pos, Shift, Size};
use image::imageops::{self, FilterType};
use image::{GrayImage, Luma, Rgba, RgbaImage};

/// A cell is about this much taller than it is wide.
const CELL_ASPECT: f32 = 1.12;
/// From this level on, a pixel counts as opaque, or as light.
const HALF_LEVEL: u8 = 128;
/// A colour that differs from the ground by a third of the range is surely the subject.
const CONTRAST: u8 = 3;

/// A mask that is the lighter, the more surely a pixel is the picture's subject.
///
/// On a clear ground the subject is what is opaque. Otherwise it is what differs from the ground.
pub fn subject(picture: &RgbaImage) -> GrayImage {
    let ground = ground_color(picture);
    let is_ground_clear = alpha(ground) < HALF_LEVEL;
    GrayImage::from_fn(picture.width(), picture.height(), |x, y| {
        let pixel = *picture.get_pixel(x, y);
        if is_ground_clear {
            Luma([alpha(pixel)])
        } else {
            Luma([color_difference(pixel, ground).saturating_mul(CONTRAST)])
        }
    })
}

/// The median of the pixels on a picture's border, by opacity and then by brightness.
fn ground_color(picture: &RgbaImage) -> Rgba<u8> {
    let (width, height) = picture.dimensions();
    let mut border = Vec::new();
    for (x, y, &pixel) in picture.enumerate_pixels() {
        if x == 0 || y == 0 || x + 1 == width || y + 1 == height {
            border.push(pixel);
        }
    }
    border.sort_unstable_by_key(|&pixel| (alpha(pixel), brightness(pixel)));
    let median = border.get(border.len() / 2);
    median.copied().unwrap_or(Rgba([0; 4]))
}

fn alpha(Rgba([.., alpha]): Rgba<u8>) -> u8 {
    alpha
}

fn brightness(Rgba([red, green, blue, _]): Rgba<u8>) -> u32 {
    u32::from(red) + u32::from(green) + u32::from(blue)
}

/// The largest difference in red, green or blue.
fn color_difference(pixel: Rgba<u8>, other: Rgba<u8>) -> u8 {
    let Rgba([red, green, blue, _]) = pixel;
    let Rgba([other_red, other_green, other_blue, _]) = other;
    red.abs_diff(other_red)
        .max(green.abs_diff(other_green))
        .max(blue.abs_diff(other_blue))
}

/// A layout with slots where `mask` is light, as large as fits `room`. `None` if the mask is dark
/// all over. A cell must be lighter than `threshold` percent of the lightest one.
pub fn shape(mask: &GrayImage, room: Size, threshold: u8) -> Option<Layout> {
    let cropped = cropped_to_light(mask, percent_of(u8::MAX, threshold).min(HALF_LEVEL))?;
    let size = fitted_size(&cropped, room);
    let pixel_per_cell = imageops::resize(
        &cropped,
        size.cols().into(),
        size.rows().into(),
        FilterType::Triangle,
    );
    let level = |pos: Pos| {
        let Luma([level]) = *pixel_per_cell.get_pixel((pos.col - 1).into(), (pos.row - 1).into());
        level
    };

    // Thin lines never cover half a cell, so cells are compared with the lightest one.
    let threshold = percent_of(size.positions().map(level).max()?, threshold);
    let mut slots: Vec<Pos> = size
        .positions()
        .filter(|&pos| level(pos) > threshold)
        .collect();

    // Tiles come in pairs, so the faintest of an odd number goes.
    if slots.len() % 2 == 1 {
        let faintest = slots.iter().copied().min_by_key(|&pos| level(pos))?;
        slots.retain(|&pos| pos != faintest);
    }
    if slots.is_empty() {
        return None;
    }
    Some(Layout {
        slots,
        ..Board::empty(size, Shift::None).into()
    })
}

fn percent_of(level: u8, percent: u8) -> u8 {
    (u16::from(level) * u16::from(percent.min(100)) / 100) as u8
}

/// The smallest part of a mask that has all its pixels above the level `dark`, if there are any.
fn cropped_to_light(mask: &GrayImage, dark: u8) -> Option<GrayImage> {
    let light_pixels = || {
        mask.enumerate_pixels()
            .filter(|&(_, _, &Luma([level]))| level > dark)
    };
    let left = light_pixels().map(|(x, _, _)| x).min()?;
    let right = light_pixels().map(|(x, _, _)| x).max()?;
    let top = light_pixels().map(|(_, y, _)| y).min()?;
    let bottom = light_pixels().map(|(_, y, _)| y).max()?;
    let width = right + 1 - left;
    let height = bottom + 1 - top;
    Some(imageops::crop_imm(mask, left, top, width, height).to_image())
}

/// The largest board within `room` that looks to have the proportions of the picture.
fn fitted_size(picture: &GrayImage, room: Size) -> Size {
    let width = picture.width() as f32 * CELL_ASPECT;
    let height = picture.height() as f32;
    let scale = (f32::from(room.cols()) / width).min(f32::from(room.rows()) / height);
    let cols = (width * scale).round() as u8;
    let rows = (height * scale).round() as u8;
    Size::clamped(cols, rows)
}
