//! Text as a picture, in the system's fonts.

use iced::advanced::graphics::text::{cosmic_text, font_system};
use image::{GrayImage, Luma};

const SIZE: f32 = 64.0;

/// Light letters on black. `None` if no font has one of them.
pub fn draw(text: &str) -> Option<GrayImage> {
    use cosmic_text::{Attrs, Buffer, Color, Family, Metrics, Shaping, SwashCache, Weight};
    let mut fonts = font_system().write().ok()?;
    let mut buffer = Buffer::new(fonts.raw(), Metrics::new(SIZE, 2.0 * SIZE));
    let attrs = Attrs::new()
        .family(Family::Name("Fira Sans"))
        .weight(Weight::NORMAL)
        .letter_spacing(0.06);
    buffer.set_text(
        fonts.raw(),
        &crate::i18n::one_line(text.into()),
        &attrs,
        Shaping::Advanced,
        None,
    );
    let run = buffer
        .layout_runs()
        .next()
        .filter(|run| run.glyphs.iter().all(|glyph| glyph.glyph_id != 0))?;
    let mut picture = GrayImage::new((run.line_w + 2.0 * SIZE) as u32, (2.0 * SIZE) as u32);
    buffer.draw(
        fonts.raw(),
        &mut SwashCache::new(),
        Color::rgb(255, 255, 255),
        |x, y, _, _, color| {
            // Each dot is drawn three wide and high, since a stroke must fill a cell.
            for (dx, dy) in (0..9).map(|nth| (nth % 3, nth / 3)) {
                if let Some(Luma([level])) =
                    picture.get_pixel_mut_checked((x + dx + SIZE as i32) as u32, (y + dy) as u32)
                {
                    *level = color.a().max(*level);
                }
            }
        },
    );
    Some(picture)
}
