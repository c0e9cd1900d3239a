//! Turns iced's layers into one list of figures, from the back to the front.
//!
//! Whatever the painter cannot paint is left out here, and a debug build says what to do instead.

use super::damage::Area;
use super::figure::{Figure, FilledPath, Picture, PlacedFigure};
use super::glyphs::GlyphCache;
use super::rounded_box::RoundedBox;
use iced::advanced::graphics::Image;
use iced::advanced::graphics::text::Text;
use iced::advanced::image::Handle;
use iced::advanced::renderer::Quad;
use iced::{Background, Color, Rectangle, Transformation};
use iced_tiny_skia::{Layer, Primitive};
use image::ImageBuffer;
use resvg::tiny_skia::{Shader, Transform};

/// The figures of a frame that can be seen in `window`, with the background first.
pub fn flatten<'a>(
    layers: &'a [Layer],
    background: Color,
    scale: f32,
    window: Area,
    glyphs: &mut GlyphCache,
) -> Vec<PlacedFigure<'a>> {
    let mut figures = vec![PlacedFigure {
        area: window,
        figure: Figure::Background(background),
    }];
    for layer in layers {
        let Some(clip) = Area::covering(layer.bounds * scale).intersection(window) else {
            continue;
        };
        let mut flattener = LayerFlattener {
            figures: &mut figures,
            scale,
            clip,
        };
        flattener.add_layer(layer, glyphs);
    }
    figures
}

/// Adds the figures of one layer to a frame's list.
struct LayerFlattener<'list, 'a> {
    figures: &'list mut Vec<PlacedFigure<'a>>,
    /// How many physical pixels a logical one is.
    scale: f32,
    /// The part of the window that the layer may paint in.
    clip: Area,
}

impl<'a> LayerFlattener<'_, 'a> {
    /// Adds quads, paths, pictures and text, which is the order in which iced paints a layer.
    fn add_layer(&mut self, layer: &'a Layer, glyphs: &mut GlyphCache) {
        for (quad, background) in &layer.quads {
            self.add_quad(quad, background);
        }
        for group in &layer.primitives {
            self.add_paths(
                group.as_slice(),
                group.transformation(),
                group.clip_bounds(),
            );
        }
        for image in &layer.images {
            if let Some(picture) = picture(image, self.scale) {
                self.add(Area::covering(picture.bounds), Figure::Picture(picture));
            }
        }
        for group in &layer.text {
            for text in group.as_slice() {
                self.add_text(text, group.transformation(), glyphs);
            }
        }
    }

    fn add_quad(&mut self, quad: &Quad, background: &Background) {
        debug_assert!(
            quad.shadow.color.a == 0.0,
            "a shadow cannot be painted: put it into an SVG `Picture`"
        );
        let &Background::Color(fill) = background else {
            debug_assert!(
                false,
                "a gradient cannot be painted: put it into an SVG `Picture`"
            );
            return;
        };
        let rounded = RoundedBox::new(quad, fill, self.scale);
        if fill.a > 0.0 || rounded.border_width > 0.0 {
            self.add(Area::covering(rounded.bounds), Figure::Box(rounded));
        }
    }

    fn add_paths(
        &mut self,
        primitives: &'a [Primitive],
        transformation: Transformation,
        clip_bounds: Rectangle,
    ) {
        let zoom = transformation.scale_factor() * self.scale;
        let offset = transformation.translation() * self.scale;
        let transform = Transform::from_row(zoom, 0.0, 0.0, zoom, offset.x, offset.y);
        let clip = Area::covering(clip_bounds * self.scale);
        for primitive in primitives {
            let Some(filled) = filled_path(primitive, transform) else {
                continue;
            };
            let Some(bounds) = filled.bounds() else {
                continue;
            };
            let area = Area::covering(Rectangle {
                x: bounds.x(),
                y: bounds.y(),
                width: bounds.width(),
                height: bounds.height(),
            });
            if let Some(area) = area.intersection(clip) {
                self.add(area, Figure::Path(filled));
            }
        }
    }

    fn add_text(
        &mut self,
        text: &Text,
        group_transformation: Transformation,
        glyphs: &mut GlyphCache,
    ) {
        let Text::Paragraph {
            paragraph,
            position,
            color,
            clip_bounds,
            transformation,
        } = text
        else {
            debug_assert!(
                false,
                "only text in a paragraph can be painted: use `Ui::text`"
            );
            return;
        };
        // iced records a weak reference, which is dead if the widget has gone since it drew.
        let Some(paragraph) = paragraph.upgrade() else {
            return;
        };
        let to_pixels = Transformation::scale(self.scale) * group_transformation * *transformation;
        let clip = Area::covering(*clip_bounds * to_pixels);
        let origin = *position * to_pixels;
        let scale = to_pixels.scale_factor();
        glyphs.lay_out(paragraph.buffer(), origin, scale, *color, |glyph| {
            if let Some(area) = glyph.place.intersection(clip) {
                self.add(area, Figure::Glyph(glyph));
            }
        });
    }

    /// Adds a figure, unless all of its `area` is outside the layer.
    fn add(&mut self, area: Area, figure: Figure<'a>) {
        if let Some(area) = area.intersection(self.clip) {
            self.figures.push(PlacedFigure { area, figure });
        }
    }
}

/// What a canvas drew, or `None` if that is not a path filled with one colour.
fn filled_path(primitive: &Primitive, transform: Transform) -> Option<FilledPath<'_>> {
    let Primitive::Fill { path, paint, rule } = primitive else {
        debug_assert!(
            false,
            "a stroke cannot be painted: fill its outline, or use an SVG `Picture`"
        );
        return None;
    };
    let Shader::SolidColor(swapped) = paint.shader else {
        debug_assert!(
            false,
            "a path takes one flat colour: put a gradient into an SVG `Picture`"
        );
        return None;
    };
    // iced has exchanged red and blue already, for its own painter.
    let color = Color::from_rgba(
        swapped.blue(),
        swapped.green(),
        swapped.red(),
        swapped.alpha(),
    );
    Some(FilledPath {
        path,
        transform,
        rule: *rule,
        color,
    })
}

/// What `draw_image` drew, or `None` if that is not made of RGBA pixels.
fn picture(image: &Image, scale: f32) -> Option<Picture<'_>> {
    let Image::Raster {
        image,
        bounds,
        clip_bounds,
    } = image
    else {
        debug_assert!(
            false,
            "iced's SVG images cannot be painted: draw a `Picture` instead"
        );
        return None;
    };
    debug_assert!(
        f32::from(image.rotation) == 0.0,
        "a picture cannot be turned: turn it in its SVG"
    );
    debug_assert!(
        image.border_radius == iced::border::Radius::default(),
        "a picture's corners cannot be rounded: round them in its SVG"
    );
    let is_cropped = clip_bounds.width < bounds.width || clip_bounds.height < bounds.height;
    debug_assert!(
        !is_cropped,
        "a picture cannot be cropped: draw it in a layer with those bounds"
    );

    let Handle::Rgba {
        id,
        width,
        height,
        pixels,
    } = &image.handle
    else {
        debug_assert!(
            false,
            "an encoded picture cannot be painted: use `Handle::from_rgba`"
        );
        return None;
    };
    let Some(rgba) = ImageBuffer::from_raw(*width, *height, &pixels[..]) else {
        debug_assert!(
            false,
            "a picture is too short: give it four bytes for each pixel"
        );
        return None;
    };
    Some(Picture {
        id: *id,
        image: rgba,
        bounds: *bounds * scale,
        opacity: image.opacity,
    })
}
