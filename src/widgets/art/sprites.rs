//! Pictures, each rendered once at its exact size in physical pixels and then only copied.

use crate::game::rewards::styles::TileBody;
use crate::i18n::Phrase;
use crate::platform::skins::{Bitmap, Face, Skin};
use crate::platform::svg::{self, rgba};
use crate::rules::{Kind, Mark};
use crate::widgets::art::landscape;
use crate::widgets::art::marks::Piece;
use crate::widgets::art::theme::hex;
use crate::widgets::art::tile::{self, Body, TileState};
use iced::advanced::image::{Handle, Image, Renderer as _};
use iced::{Color, Point, Rectangle, Renderer, Size, window};
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

static ICONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/icons");
static SCENES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/art");

/// Pictures that are off screen are let go when they hold this many times the pixels of the largest.
const SPARE_SHARE: u32 = 2;
const SPARE_PIXELS: u32 = 400_000;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Picture {
    Tile(Kind, TileState),
    /// With no face, it is a slot.
    Marked(Option<Kind>, TileState, Mark),
    Piece(Piece),
    /// A tile with a face that is in no skin yet.
    Candidate(Bitmap),
    Blank(TileState),
    /// The first face, on a body that may not be the chosen one.
    Body(TileBody),
    Stone,
    Cursor,
    Icon(&'static str, [u8; 4]),
    /// A drawing from `resources/art`, shown whole.
    Emblem(&'static str),
    /// The same, cropped to cover its bounds.
    Backdrop(&'static str),
    /// A chapter's painting, with nothing lost at its sides.
    Scene(Rc<str>),
    /// A scene with some SVG over it, as one picture, which is quicker to repaint than two.
    Table(Rc<str>, Rc<str>),
    Svg(Rc<str>),
}

impl Picture {
    pub fn icon(name: &'static str, color: Color) -> Self {
        Self::Icon(name, color.into_rgba8())
    }

    pub fn tile(face: Kind, look: TileState, mark: Option<Mark>) -> Self {
        mark.map_or(Self::Tile(face, look), |mark| {
            Self::Marked(Some(face), look, mark)
        })
    }

    /// SVG shapes, in a box of this size.
    pub fn shapes(width: f32, height: f32, shapes: &str) -> Self {
        Self::Svg(svg::document(width, height, shapes).into())
    }
}

struct Sprite {
    handle: Option<Handle>,
    last_frame: u64,
}

#[derive(Default)]
struct Cache {
    sprites: FxHashMap<(Picture, u32, u32), Sprite>,
    /// The latest tile without a face. All the tiles of a board are made from it.
    blank: Option<(TileState, Pixmap)>,
    skin: Option<Skin>,
    body: Body,
    frame: u64,
    has_drawn: bool,
}

#[derive(Default)]
pub struct Sprites(RefCell<Cache>);

/// Draws pictures at one scale.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub sprites: &'a Sprites,
    /// Physical pixels to a unit of layout.
    pub scale: f32,
}

impl Sprites {
    pub fn name_of(&self, face: Kind) -> Option<Phrase> {
        Some(self.0.borrow().skin.as_ref()?.name_of(face))
    }

    pub fn has_drawn_a_frame(&self) -> bool {
        self.0.borrow().frame > 0
    }

    pub fn begin_frame(&self, skin: &Skin, body: Body) {
        let cache = &mut *self.0.borrow_mut();
        if cache.body != body
            || cache
                .skin
                .as_ref()
                .is_none_or(|worn| !worn.shares_faces_with(skin))
        {
            cache.sprites.retain(|key, _| {
                !matches!(
                    key.0,
                    Picture::Tile(..) | Picture::Marked(..) | Picture::Blank(_) | Picture::Body(_)
                )
            });
            (cache.skin, cache.body, cache.blank) = (Some(skin.clone()), body, None);
        }
        if std::mem::take(&mut cache.has_drawn) {
            let pixels = |key: &(Picture, u32, u32)| key.1.saturating_mul(key.2);
            let spare = cache
                .sprites
                .iter()
                .filter(|(_, sprite)| sprite.last_frame < cache.frame);
            let largest = cache.sprites.keys().map(pixels).max().unwrap_or(0);
            if spare.map(|(key, _)| u64::from(pixels(key))).sum::<u64>()
                > (largest * SPARE_SHARE).max(SPARE_PIXELS).into()
            {
                cache
                    .sprites
                    .retain(|_, sprite| sprite.last_frame == cache.frame);
            }
            cache.frame += 1;
        }
    }
}

impl Painter<'_> {
    pub fn draw(self, renderer: &mut Renderer, picture: Picture, bounds: Rectangle) {
        self.draw_with(renderer, picture, bounds, 1.0, 1.0);
    }

    /// `swell` enlarges the picture about its middle, which is slower and less sharp.
    pub fn draw_with(
        self,
        renderer: &mut Renderer,
        picture: Picture,
        bounds: Rectangle,
        opacity: f32,
        swell: f32,
    ) {
        let pixels = |length: f32| (length * self.scale).round();
        let cache = &mut *self.sprites.0.borrow_mut();
        let key = (
            picture,
            pixels(bounds.width) as u32,
            pixels(bounds.height) as u32,
        );
        if !cache.sprites.contains_key(&key) {
            let pixmap = cache.render(&key.0, key.1, key.2);
            let handle = pixmap.map(|it| Handle::from_rgba(it.width(), it.height(), rgba(&it)));
            cache.sprites.insert(
                key.clone(),
                Sprite {
                    handle,
                    last_frame: 0,
                },
            );
        }
        let Some(sprite) = cache.sprites.get_mut(&key) else {
            return;
        };
        (sprite.last_frame, cache.has_drawn) = (cache.frame, true);
        let corner = |at: f32, length: f32| pixels(at - length * (swell - 1.0) / 2.0);
        let at = Point::new(
            corner(bounds.x, bounds.width),
            corner(bounds.y, bounds.height),
        );
        let place =
            Rectangle::new(at, Size::new(key.1 as f32, key.2 as f32) * swell) * self.scale.recip();
        if let Some(handle) = sprite.handle.clone() {
            renderer.draw_image(
                Image {
                    opacity,
                    ..Image::new(handle)
                },
                place,
                place,
            );
        }
    }
}

fn source(folder: &'static Dir<'static>, name: &str) -> Option<&'static str> {
    let file = folder.get_file(format!("{name}.svg"));
    debug_assert!(file.is_some(), "no picture {name}");
    file?.contents_utf8()
}

impl Cache {
    fn render(&mut self, picture: &Picture, width: u32, height: u32) -> Option<Pixmap> {
        let whole = |drawing: &str| svg::render(drawing, width, height, f32::min);
        match picture {
            &Picture::Tile(kind, look) => {
                self.blank.take_if(|(made, blank)| {
                    (*made, blank.width(), blank.height()) != (look, width, height)
                });
                self.blank = self
                    .blank
                    .take()
                    .or_else(|| Some((look, tile::body(look, self.body, width, height)?)));
                let mut tile = self.blank.as_ref()?.1.clone();
                tile::add_face(&mut tile, self.skin.as_ref()?.face(kind)?, None);
                Some(tile)
            }
            &Picture::Marked(kind, look, mark) => {
                let (mut tile, piece) = (
                    tile::body(look, self.body, width, height)?,
                    Piece::on_tile(mark, look),
                );
                if let Some(kind) = kind.filter(|_| piece != Piece::Mark(Mark::Veil)) {
                    tile::add_face(
                        &mut tile,
                        self.skin.as_ref()?.face(kind)?,
                        piece.clear_corner(),
                    );
                }
                piece.draw_on(&mut tile).map(|()| tile)
            }
            Picture::Piece(piece) => {
                let mut pixmap = Pixmap::new(width, height)?;
                piece.draw_on(&mut pixmap).map(|()| pixmap)
            }
            Picture::Candidate(bitmap) => {
                let mut tile = tile::body(TileState::Plain, Body::default(), width, height)?;
                tile::add_face(&mut tile, &Face::Picture(bitmap.clone()), None);
                Some(tile)
            }
            &Picture::Body(style) => {
                let body = Body { style, hue: None };
                let mut tile = tile::body(TileState::Plain, body, width, height)?;
                tile::add_face(&mut tile, self.skin.as_ref()?.face(Kind::nth(0))?, None);
                Some(tile)
            }
            Picture::Blank(look) => tile::body(*look, self.body, width, height),
            Picture::Stone => tile::stone(width, height),
            Picture::Cursor => tile::cursor(width, height),
            &Picture::Icon(name, [r, g, b, _]) => {
                whole(&source(&ICONS, name)?.replace("#000", &hex(Color::from_rgb8(r, g, b))))
            }
            Picture::Emblem(name) => whole(source(&SCENES, name)?),
            Picture::Backdrop(name) => svg::render(source(&SCENES, name)?, width, height, f32::max),
            Picture::Scene(name) => landscape::render(source(&SCENES, name)?, width, height),
            Picture::Table(name, over) => {
                let mut scene = self.render(&Picture::Scene(name.clone()), width, height)?;
                svg::draw_on(&mut scene, &svg::parse(over, None)?, f32::min);
                Some(scene)
            }
            Picture::Svg(drawing) => whole(drawing),
        }
    }
}

pub fn window_icon() -> Option<window::Icon> {
    const SIDE: u32 = 64;
    window::icon::from_rgba(
        rgba(&svg::render(
            source(&SCENES, "icon")?,
            SIDE,
            SIDE,
            f32::min,
        )?),
        SIDE,
        SIDE,
    )
    .ok()
}
