//! A frame as one list of shapes in physical pixels, from the back to the front.
//!
//! It knows what the game draws: flat quads and paths, RGBA pictures, and paragraphs.

use super::damage::Area;
use super::paint::{Pixels, RoundedBox};
use iced::advanced::graphics::Image;
use iced::advanced::graphics::text::{self, Text, cosmic_text};
use iced::advanced::image::Handle;
use iced::{Background, Color, Point, Rectangle};
use iced_tiny_skia::{Layer, Primitive};
use image::{ImageBuffer, Rgba};
use resvg::tiny_skia::{FillRule, Path, Shader, Transform};
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// Past this many, the pictures of glyphs are let go and made afresh.
const MOST_GLYPHS: usize = 4096;

pub type Picture<'a> = ImageBuffer<Rgba<u8>, &'a [u8]>;

pub enum Shape<'a> {
    Background(Color),
    Box(RoundedBox),
    Path {
        path: &'a Path,
        place: Transform,
        rule: FillRule,
        color: Color,
    },
    Picture {
        id: iced::advanced::image::Id,
        picture: Picture<'a>,
        bounds: Rectangle,
        opacity: f32,
    },
    Glyph {
        key: cosmic_text::CacheKey,
        image: Rc<cosmic_text::SwashImage>,
        place: Area,
        color: Color,
    },
}

#[derive(Default)]
pub struct Glyphs(FxHashMap<cosmic_text::CacheKey, Option<Rc<cosmic_text::SwashImage>>>);

impl Shape<'_> {
    /// Equal for shapes that look the same.
    pub fn key(&self) -> u64 {
        let mut hasher = FxHasher::default();
        let mut add =
            |numbers: &[f32]| numbers.iter().for_each(|it| hasher.write_u32(it.to_bits()));
        let parts = |color: Color| [color.r, color.g, color.b, color.a];
        let sides = |bounds: Rectangle| [bounds.x, bounds.y, bounds.width, bounds.height];
        match *self {
            Self::Background(color) => add(&parts(color)),
            Self::Box(RoundedBox {
                bounds,
                radii,
                fill,
                border,
                border_color,
            }) => {
                [
                    sides(bounds),
                    radii,
                    parts(fill),
                    parts(border_color),
                    [border; 4],
                ]
                .iter()
                .for_each(|it| add(it));
            }
            Self::Path {
                path, place, color, ..
            } => {
                path.points()
                    .iter()
                    .for_each(|point| add(&[point.x, point.y]));
                [parts(color), [place.sx, place.sy, place.tx, place.ty]]
                    .iter()
                    .for_each(|it| add(it));
            }
            Self::Picture {
                id,
                bounds,
                opacity,
                ..
            } => {
                [sides(bounds), [opacity; 4]].iter().for_each(|it| add(it));
                id.hash(&mut hasher);
            }
            Self::Glyph {
                key, place, color, ..
            } => {
                add(&parts(color));
                (key, place).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// Paints the part of it that is in `area`.
    pub fn paint(&self, pixels: &mut Pixels<'_>, area: Area) {
        match self {
            Self::Background(color) => pixels.clear(area, *color),
            Self::Box(rounded) => pixels.rounded_box(area, rounded),
            &Self::Path {
                path,
                place,
                rule,
                color,
            } => pixels.path(area, path, place, rule, color),
            Self::Picture {
                picture,
                bounds,
                opacity,
                ..
            } => pixels.picture(area, picture, *bounds, *opacity),
            Self::Glyph {
                image,
                place,
                color,
                ..
            } => match image.content {
                cosmic_text::SwashContent::Mask => {
                    pixels.stencil(area, &image.data, *place, *color)
                }
                _ => pixels.copy(area, &image.data, *place, color.a),
            },
        }
    }
}

/// Adds the shapes of `layers`, each with the pixels that it may touch.
pub fn gather<'a>(
    layers: &'a [Layer],
    scale: f32,
    window: Area,
    glyphs: &mut Glyphs,
    shapes: &mut Vec<(Area, Shape<'a>)>,
) {
    let in_pixels = |bounds: Rectangle| Area::round(bounds * scale);
    for layer in layers {
        let Some(clip) = in_pixels(layer.bounds).within(window) else {
            continue;
        };
        let mut add = |area: Option<Area>, shape: Shape<'a>| {
            shapes.extend(
                area.and_then(|area| area.within(clip))
                    .map(|area| (area, shape)),
            );
        };
        for (quad, background) in &layer.quads {
            let &Background::Color(fill) = background else {
                continue;
            };
            let rounded = RoundedBox::new(quad, fill, scale);
            if fill.a > 0.0 || rounded.border > 0.0 {
                add(Some(Area::round(rounded.bounds)), Shape::Box(rounded));
            }
        }
        for group in &layer.primitives {
            let (zoom, shift) = (
                group.transformation().scale_factor() * scale,
                group.transformation().translation() * scale,
            );
            let place = Transform::from_row(zoom, 0.0, 0.0, zoom, shift.x, shift.y);
            for (area, shape) in group.as_slice().iter().filter_map(|it| path(it, place)) {
                add(area.within(in_pixels(group.clip_bounds())), shape);
            }
        }
        for image in &layer.images {
            if let Image::Raster { image, bounds, .. } = image
                && let &Handle::Rgba {
                    id,
                    width,
                    height,
                    ref pixels,
                } = &image.handle
                && let Some(picture) = Picture::from_raw(width, height, &pixels[..])
            {
                let (bounds, opacity) = (*bounds * scale, image.opacity);
                add(
                    Some(Area::round(bounds)),
                    Shape::Picture {
                        id,
                        picture,
                        bounds,
                        opacity,
                    },
                );
            }
        }
        for (group, text) in layer
            .text
            .iter()
            .flat_map(|it| it.as_slice().iter().map(move |text| (it, text)))
        {
            if let Text::Paragraph {
                paragraph,
                position,
                color,
                clip_bounds,
                transformation,
            } = text
                && let Some(paragraph) = paragraph.upgrade()
            {
                let place =
                    iced::Transformation::scale(scale) * group.transformation() * *transformation;
                let clip = Area::round(*clip_bounds * place);
                let add = |area: Area, shape: Shape<'a>| add(area.within(clip), shape);
                glyphs.lay_out(
                    paragraph.buffer(),
                    *position * place,
                    place.scale_factor(),
                    *color,
                    add,
                );
            }
        }
    }
}

fn path(primitive: &Primitive, place: Transform) -> Option<(Area, Shape<'_>)> {
    let Primitive::Fill { path, paint, rule } = primitive else {
        return None;
    };
    let Shader::SolidColor(swapped) = paint.shader else {
        return None;
    };
    // iced has exchanged red and blue already, for its own painter.
    let color = Color::from_rgba(
        swapped.blue(),
        swapped.green(),
        swapped.red(),
        swapped.alpha(),
    );
    let bounds = path.bounds().transform(place)?;
    let bounds = Rectangle {
        x: bounds.x(),
        y: bounds.y(),
        width: bounds.width(),
        height: bounds.height(),
    };
    Some((
        Area::round(bounds),
        Shape::Path {
            path,
            place,
            rule: *rule,
            color,
        },
    ))
}

impl Glyphs {
    fn lay_out<'a>(
        &mut self,
        buffer: &cosmic_text::Buffer,
        at: Point,
        scale: f32,
        color: Color,
        mut add: impl FnMut(Area, Shape<'a>),
    ) {
        if self.0.len() > MOST_GLYPHS {
            self.0.clear();
        }
        let mut scaler = None;
        for run in buffer.layout_runs() {
            for glyph in run
                .glyphs
                .iter()
                .map(|glyph| glyph.physical((at.x, at.y), scale))
            {
                let key = glyph.cache_key;
                let image = self.0.entry(key).or_insert_with(|| {
                    let mut fonts = text::font_system().write().ok()?;
                    let scaler = scaler.get_or_insert_with(cosmic_text::SwashCache::new);
                    scaler.get_image_uncached(fonts.raw(), key).map(Rc::new)
                });
                let Some(image) = image.clone() else { continue };
                let (size, baseline) = (
                    image.placement,
                    glyph.y + (run.line_y * scale).round() as i32,
                );
                let place = Area::sized(
                    glyph.x + size.left,
                    baseline - size.top,
                    size.width,
                    size.height,
                );
                add(
                    place,
                    Shape::Glyph {
                        key,
                        image,
                        place,
                        color,
                    },
                );
            }
        }
    }
}
