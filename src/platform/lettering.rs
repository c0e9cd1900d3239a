//! Text as a picture, in the system's fonts.

use super::shaping;
use crate::i18n::one_line;
use iced::advanced::graphics::text::cosmic_text::{
    Attrs, Buffer, Color, Family, Metrics, Shaping, SwashCache, Weight,
};
use iced::advanced::graphics::text::font_system;
use image::{GrayImage, Luma};

const FAMILY: &str = "Fira Sans";
const FONT_SIZE: f32 = 64.0;
const LINE_HEIGHT: f32 = 2.0 * FONT_SIZE;
/// How far each line lies below the one before.
const LINE_PITCH: u32 = 72;
/// The room that is left free on each side of the text.
const MARGIN: f32 = FONT_SIZE;
/// Each dot is drawn this wide and high, since a stroke must fill a cell of a board.
const PEN_WIDTH: i32 = 3;
/// The id of the glyph that stands for a character that no font has.
pub(super) const MISSING_GLYPH: u16 = 0;

/// Draws lines under each other, each in the middle. Returns `None` if no font has one of the letters.
pub fn draw_lines(lines: &[String]) -> Option<GrayImage> {
    let drawn: Option<Vec<GrayImage>> = lines.iter().map(|line| draw(line)).collect();
    let drawn = drawn?;
    let width = drawn.iter().map(GrayImage::width).max()?;
    let height = LINE_HEIGHT as u32 + LINE_PITCH * (drawn.len() as u32 - 1);
    let mut picture = GrayImage::new(width, height);
    for (number, line) in (0..).zip(&drawn) {
        let left = (width - line.width()) / 2;
        for (x, y, &Luma([level])) in line.enumerate_pixels() {
            let Luma([pixel]) = picture.get_pixel_mut(left + x, number * LINE_PITCH + y);
            *pixel = level.max(*pixel);
        }
    }
    Some(picture)
}

/// Draws one line of light letters on black. Returns `None` if no font has one of the letters.
pub fn draw(text: &str) -> Option<GrayImage> {
    shaping::prepare(text, iced::Font::with_name(FAMILY));
    let mut fonts = font_system().write().ok()?;
    let mut buffer = Buffer::new(fonts.raw(), Metrics::new(FONT_SIZE, LINE_HEIGHT));
    let attrs = Attrs::new()
        .family(Family::Name(FAMILY))
        .weight(Weight::NORMAL)
        .letter_spacing(0.06);
    let text = one_line(text.into());
    buffer.set_text(fonts.raw(), &text, &attrs, Shaping::Advanced, None);

    let line = buffer.layout_runs().next()?;
    if line
        .glyphs
        .iter()
        .any(|glyph| glyph.glyph_id == MISSING_GLYPH)
    {
        return None;
    }
    let width = line.line_w + 2.0 * MARGIN;
    let mut picture = GrayImage::new(width as u32, LINE_HEIGHT as u32);
    let white = Color::rgb(255, 255, 255);
    buffer.draw(
        fonts.raw(),
        &mut SwashCache::new(),
        white,
        |x, y, _, _, color| {
            draw_dot(&mut picture, x + MARGIN as i32, y, color.a());
        },
    );
    Some(picture)
}

/// Lightens a square as wide as the pen to at least `level`, as far as it is within the picture.
fn draw_dot(picture: &mut GrayImage, left: i32, top: i32, level: u8) {
    for y in top..top + PEN_WIDTH {
        for x in left..left + PEN_WIDTH {
            if let Some(Luma([pixel])) = picture.get_pixel_mut_checked(x as u32, y as u32) {
                *pixel = level.max(*pixel);
            }
        }
    }
}
