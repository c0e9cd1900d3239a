//! The things that the painter can paint, in physical pixels.

use super::damage::{Area, Trace};
use super::pixels::Pixels;
use super::rounded_box::RoundedBox;
use iced::advanced::graphics::text::cosmic_text::{CacheKey, SwashContent, SwashImage};
use iced::advanced::image::Id;
use iced::{Color, Rectangle};
use image::{ImageBuffer, Rgba};
use resvg::tiny_skia::{FillRule, Path, Rect, Transform};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// One thing to paint.
pub enum Figure<'a> {
    Background(Color),
    Box(RoundedBox),
    Path(FilledPath<'a>),
    Picture(Picture<'a>),
    Glyph(Glyph),
}

/// A figure, with the pixels that it may touch.
pub struct PlacedFigure<'a> {
    pub area: Area,
    pub figure: Figure<'a>,
}

/// A path that is filled with one colour.
pub struct FilledPath<'a> {
    pub path: &'a Path,
    /// Takes the path's points to physical pixels.
    pub transform: Transform,
    pub rule: FillRule,
    pub color: Color,
}

/// An RGBA picture, which is stretched to its bounds.
pub struct Picture<'a> {
    pub id: Id,
    pub image: ImageBuffer<Rgba<u8>, &'a [u8]>,
    pub bounds: Rectangle,
    pub opacity: f32,
}

/// One glyph of a paragraph.
pub struct Glyph {
    pub key: CacheKey,
    pub image: Rc<SwashImage>,
    /// The pixels that the whole image covers.
    pub place: Area,
    pub color: Color,
}

impl FilledPath<'_> {
    /// The bounds in physical pixels, or `None` if they are not finite.
    pub fn bounds(&self) -> Option<Rect> {
        self.path.bounds().transform(self.transform)
    }
}

impl PlacedFigure<'_> {
    pub fn trace(&self) -> Trace {
        Trace {
            area: self.area,
            look: self.figure.look(),
        }
    }
}

impl Figure<'_> {
    /// Paints the part of the figure that is in `area`.
    pub fn paint(&self, pixels: &mut Pixels<'_>, area: Area) {
        match self {
            Self::Background(color) => pixels.clear(area, *color),
            Self::Box(rounded) => pixels.rounded_box(area, rounded),
            Self::Path(filled) => pixels.path(area, filled),
            Self::Picture(picture) => pixels.picture(area, picture),
            Self::Glyph(glyph) => {
                let data = &glyph.image.data;
                match glyph.image.content {
                    SwashContent::Mask => pixels.stencil(area, data, glyph.place, glyph.color),
                    // A glyph with colours of its own, such as an emoji.
                    _ => pixels.copy(area, data, glyph.place, glyph.color.a),
                }
            }
        }
    }

    /// A hash that is equal for figures that look the same.
    fn look(&self) -> u64 {
        let mut hasher = FxHasher::default();
        match self {
            Self::Background(color) => hash_color(&mut hasher, *color),
            Self::Box(rounded) => {
                hash_bounds(&mut hasher, rounded.bounds);
                hash_floats(&mut hasher, &rounded.radii);
                hash_color(&mut hasher, rounded.fill);
                hash_color(&mut hasher, rounded.border_color);
                hash_floats(&mut hasher, &[rounded.border_width]);
            }
            Self::Path(filled) => {
                for point in filled.path.points() {
                    hash_floats(&mut hasher, &[point.x, point.y]);
                }
                hash_color(&mut hasher, filled.color);
                let Transform { sx, sy, tx, ty, .. } = filled.transform;
                hash_floats(&mut hasher, &[sx, sy, tx, ty]);
            }
            Self::Picture(picture) => {
                hash_bounds(&mut hasher, picture.bounds);
                hash_floats(&mut hasher, &[picture.opacity]);
                picture.id.hash(&mut hasher);
            }
            Self::Glyph(glyph) => {
                hash_color(&mut hasher, glyph.color);
                glyph.key.hash(&mut hasher);
                glyph.place.hash(&mut hasher);
            }
        }
        hasher.finish()
    }
}

fn hash_floats(hasher: &mut FxHasher, numbers: &[f32]) {
    for number in numbers {
        hasher.write_u32(number.to_bits());
    }
}

fn hash_color(hasher: &mut FxHasher, color: Color) {
    hash_floats(hasher, &[color.r, color.g, color.b, color.a]);
}

fn hash_bounds(hasher: &mut FxHasher, bounds: Rectangle) {
    hash_floats(hasher, &[bounds.x, bounds.y, bounds.width, bounds.height]);
}
