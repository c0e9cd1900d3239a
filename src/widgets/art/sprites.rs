//! The cache of rendered pictures, and the [`Painter`] that draws from it.
//!
//! Scaled pictures are slow and jagged. So each tile and icon is rendered once, at its exact size in
//! physical pixels, and from then on only copied.

use crate::i18n::Phrase;
use crate::platform::skins::Skin;
use crate::platform::svg;
use crate::rules::Kind;
use crate::widgets::art::picture::Rasterizer;
use crate::widgets::art::tile::Body;
use iced::advanced::image::{Handle, Image, Renderer as _};
use iced::{Point, Rectangle, Renderer, Size};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::mem::discriminant;

pub use crate::widgets::art::picture::{Mood, Picture, window_icon};

/// Sprites that are off screen are dropped when they hold this many times the pixels of the largest.
const SPARE_FACTOR: u32 = 2;
/// Sprites that are off screen may always hold this many pixels.
const SPARE_PIXELS: u32 = 400_000;
/// A sprite with this many pixels is a painting, and not a tile or a portrait.
const LEAST_PAINTING_PIXELS: u32 = 200_000;

/// A picture at one size in physical pixels.
#[derive(Clone, PartialEq, Eq, Hash)]
struct SpriteKey {
    picture: Picture,
    width: u32,
    height: u32,
}

impl SpriteKey {
    fn pixel_count(&self) -> u32 {
        self.width.saturating_mul(self.height)
    }
}

/// A picture that has been rendered.
struct Sprite {
    /// The pixels, or `None` if the picture cannot be drawn, so that it is not tried again.
    handle: Option<Handle>,
    /// The number of the last frame that it was drawn in.
    last_frame: u64,
}

#[derive(Default)]
struct Cache {
    sprites: FxHashMap<SpriteKey, Sprite>,
    rasterizer: Rasterizer,
    /// The number of the present frame. Only frames that drew something count.
    frame: u64,
    /// Whether anything has been drawn in the present frame.
    has_drawn: bool,
}

impl Cache {
    /// The pixels of a picture, which are rendered if they are new. It counts as drawn in this frame.
    fn fetch(&mut self, key: SpriteKey) -> Option<Handle> {
        self.has_drawn = true;
        if let Some(sprite) = self.sprites.get_mut(&key) {
            sprite.last_frame = self.frame;
            return sprite.handle.clone();
        }
        let handle = self.render(&key);
        let sprite = Sprite {
            handle: handle.clone(),
            last_frame: self.frame,
        };
        self.sprites.insert(key, sprite);
        handle
    }

    fn render(&mut self, key: &SpriteKey) -> Option<Handle> {
        let pixmap = self
            .rasterizer
            .render(&key.picture, key.width, key.height)?;
        let rgba = svg::rgba(&pixmap);
        Some(Handle::from_rgba(pixmap.width(), pixmap.height(), rgba))
    }

    /// Drops the tiles that have been rendered, if they are of another skin or body.
    fn set_tile_style(&mut self, skin: &Skin, body: Body) {
        if self.rasterizer.has_tile_style(skin, body) {
            return;
        }
        self.sprites
            .retain(|key, _| !key.picture.depends_on_tile_style());
        self.rasterizer = Rasterizer::new(skin.clone(), body);
    }

    /// Drops a painting whose place another of its sort has taken, as after the window was resized.
    fn drop_outgrown_paintings(&mut self) {
        let is_painting = |key: &SpriteKey| key.pixel_count() >= LEAST_PAINTING_PIXELS;
        let mut drawn = Vec::new();
        for (key, sprite) in &self.sprites {
            if is_painting(key) && sprite.last_frame == self.frame {
                drawn.push(discriminant(&key.picture));
            }
        }
        self.sprites.retain(|key, sprite| {
            sprite.last_frame == self.frame
                || !is_painting(key)
                || !drawn.contains(&discriminant(&key.picture))
        });
    }

    fn end_frame(&mut self) {
        self.drop_outgrown_paintings();
        if self.has_too_many_spare_pixels() {
            self.sprites
                .retain(|_, sprite| sprite.last_frame == self.frame);
        }
        self.frame += 1;
        self.has_drawn = false;
    }

    /// Whether the sprites that this frame did not draw take too much memory.
    fn has_too_many_spare_pixels(&self) -> bool {
        let mut largest = 0;
        let mut spare = 0;
        for (key, sprite) in &self.sprites {
            largest = key.pixel_count().max(largest);
            if sprite.last_frame < self.frame {
                spare += u64::from(key.pixel_count());
            }
        }
        let allowed = (largest * SPARE_FACTOR).max(SPARE_PIXELS);
        spare > u64::from(allowed)
    }
}

/// The pictures that have been rendered, which are kept from frame to frame.
#[derive(Default)]
pub struct Sprites {
    cache: RefCell<Cache>,
}

impl Sprites {
    /// What a screen reader calls a face of the skin that is on show.
    pub fn name_of(&self, face: Kind) -> Option<Phrase> {
        let cache = self.cache.borrow();
        let skin = cache.rasterizer.skin()?;
        Some(skin.name_of(face))
    }

    pub fn has_drawn_a_frame(&self) -> bool {
        self.cache.borrow().frame > 0
    }

    /// Starts a frame whose tiles have this skin and body, and drops sprites that are of no more use.
    pub fn begin_frame(&self, skin: &Skin, body: Body) {
        let mut cache = self.cache.borrow_mut();
        cache.set_tile_style(skin, body);
        // A view may be built several times before one is drawn.
        if cache.has_drawn {
            cache.end_frame();
        }
    }
}

/// Draws pictures at one scale.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub sprites: &'a Sprites,
    /// Physical pixels to a unit of layout.
    pub scale: f32,
}

impl Painter<'_> {
    /// Draws a picture to fill `bounds`, on whole physical pixels.
    pub fn draw(self, renderer: &mut Renderer, picture: Picture, bounds: Rectangle) {
        self.draw_with(renderer, picture, bounds, 1.0, 1.0);
    }

    /// Draws a picture with an `opacity`, and enlarged about its middle by the factor `swell`. Any
    /// swell but 1 is slower and less sharp.
    pub fn draw_with(
        self,
        renderer: &mut Renderer,
        picture: Picture,
        bounds: Rectangle,
        opacity: f32,
        swell: f32,
    ) {
        let width = self.to_pixels(bounds.width) as u32;
        let height = self.to_pixels(bounds.height) as u32;
        let key = SpriteKey {
            picture,
            width,
            height,
        };
        let Some(handle) = self.sprites.cache.borrow_mut().fetch(key) else {
            return;
        };

        let growth = swell - 1.0;
        let left = self.to_pixels(bounds.x - bounds.width * growth / 2.0);
        let top = self.to_pixels(bounds.y - bounds.height * growth / 2.0);
        let size = Size::new(width as f32, height as f32) * swell;
        let in_pixels = Rectangle::new(Point::new(left, top), size);
        let in_layout = in_pixels * self.scale.recip();
        let image = Image {
            opacity,
            ..Image::new(handle)
        };
        renderer.draw_image(image, in_layout, in_layout);
    }

    /// The whole number of physical pixels that is nearest to a length in units of layout.
    fn to_pixels(self, length: f32) -> f32 {
        (length * self.scale).round()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_painting_is_kept_only_at_the_size_that_is_on_show() {
        let mut cache = Cache::default();
        for width in [500, 600] {
            let picture = Picture::Backdrop("home-light".into());
            cache.fetch(SpriteKey {
                picture,
                width,
                height: 400,
            });
            cache.end_frame();
        }
        let widths: Vec<u32> = cache.sprites.keys().map(|key| key.width).collect();
        assert_eq!(widths, [600]);
    }
}
