//! Turns a paragraph into glyphs, and keeps their images from frame to frame.

use super::damage::Area;
use super::figure::Glyph;
use iced::advanced::graphics::text::cosmic_text::{Buffer, CacheKey, SwashCache, SwashImage};
use iced::advanced::graphics::text::font_system;
use iced::{Color, Point};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// With more images than this, the cache is emptied and filled afresh.
const MOST_IMAGES: usize = 4096;

/// The images of the glyphs that have been painted.
#[derive(Default)]
pub struct GlyphCache {
    /// `None` is kept for a glyph that has no image, so that it is not asked for again.
    images: FxHashMap<CacheKey, Option<Rc<SwashImage>>>,
}

impl GlyphCache {
    /// Gives `add` each glyph of a paragraph whose top left is at `origin`, in physical pixels.
    pub fn lay_out(
        &mut self,
        paragraph: &Buffer,
        origin: Point,
        scale: f32,
        color: Color,
        mut add: impl FnMut(Glyph),
    ) {
        if self.images.len() > MOST_IMAGES {
            self.images.clear();
        }
        let mut scaler = None;
        for line in paragraph.layout_runs() {
            let line_offset = (line.line_y * scale).round() as i32;
            for glyph in line.glyphs {
                let glyph = glyph.physical((origin.x, origin.y), scale);
                let Some(image) = self.image(glyph.cache_key, &mut scaler) else {
                    continue;
                };
                let baseline = glyph.y + line_offset;
                let left = glyph.x + image.placement.left;
                let top = baseline - image.placement.top;
                let place = Area::sized(left, top, image.placement.width, image.placement.height);
                add(Glyph {
                    key: glyph.cache_key,
                    image,
                    place,
                    color,
                });
            }
        }
    }

    /// The image of a glyph. `scaler` is made only when a glyph is not in the cache.
    fn image(&mut self, key: CacheKey, scaler: &mut Option<SwashCache>) -> Option<Rc<SwashImage>> {
        let image = self.images.entry(key).or_insert_with(|| {
            let mut fonts = font_system().write().ok()?;
            let scaler = scaler.get_or_insert_with(SwashCache::new);
            scaler.get_image_uncached(fonts.raw(), key).map(Rc::new)
        });
        image.clone()
    }
}
