//! Every picture that the game can show, and how each is rendered to pixels.

use crate::game::rewards::styles::TileBody;
use crate::platform::skins::{Bitmap, Face, Skin};
use crate::platform::{pixels, svg};
use crate::rules::{Kind, Mark};
use crate::widgets::art::landscape;
use crate::widgets::art::marks::Piece;
use crate::widgets::art::theme::hex;
use crate::widgets::art::tile::{self, Body, TileState};
use iced::{Color, window};
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::Pixmap;
use std::rc::Rc;

static ICONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/icons");
static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/art");

/// The colour that the icons' files are drawn in, which is replaced by the one that is asked for.
const ICON_INK: &str = "#000";

/// Says what a picture shows. It has no size, and is cheap to make and to compare.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Picture {
    /// A tile with a face of the skin.
    Tile(Kind, TileState),
    /// A tile with a mark. With no face, it is a slot.
    Marked(Option<Kind>, TileState, Mark),
    /// A crate, or a mark without its tile.
    Piece(Piece),
    /// A tile with a face that is in no skin yet.
    Candidate(Bitmap),
    /// One of the player's pictures, on nothing.
    Photo(Bitmap),
    /// A tile with no face.
    Blank(TileState),
    /// The skin's first face, on a body that may not be the chosen one.
    Body(TileBody),
    Stone,
    /// The corners that show the keyboard's cell.
    Cursor,
    /// A drawing from `resources/icons`, in an RGBA colour.
    Icon(&'static str, [u8; 4]),
    /// An icon of broad strokes, such as an arrow, with an edge of another colour round them.
    OutlinedIcon {
        name: &'static str,
        color: [u8; 4],
        outline: [u8; 4],
    },
    /// A drawing from `resources/art`, shown whole.
    Emblem(&'static str),
    /// A round portrait from `resources/art`, by the name of its sitter.
    Portrait(&'static str, Mood),
    /// A drawing from `resources/art`, cropped to cover its bounds.
    Backdrop(Rc<str>),
    /// A chapter's painting, with nothing lost at its sides.
    Scene(Rc<str>),
    /// A scene with an SVG document over it. One picture is quicker to repaint than two.
    Table(Rc<str>, Rc<str>),
    /// The player's own picture, cropped to cover its bounds, with any SVG document over it.
    OwnScene(Bitmap, Option<Rc<str>>),
    /// An SVG document.
    Svg(Rc<str>),
}

/// The face that a portrait makes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Calm,
    Glad,
    Upset,
}

impl Picture {
    pub fn icon(name: &'static str, color: Color) -> Self {
        Self::Icon(name, color.into_rgba8())
    }

    /// A tile with a face, and with a mark if it has one.
    pub fn tile(face: Kind, state: TileState, mark: Option<Mark>) -> Self {
        match mark {
            Some(mark) => Self::Marked(Some(face), state, mark),
            None => Self::Tile(face, state),
        }
    }

    /// A picture of SVG shapes, in a box of this size.
    pub fn shapes(width: f32, height: f32, shapes: &str) -> Self {
        Self::Svg(svg::document(width, height, shapes).into())
    }

    /// Whether it must be rendered afresh when the player chooses another skin or body.
    pub(super) fn depends_on_tile_style(&self) -> bool {
        matches!(
            self,
            Self::Tile(..) | Self::Marked(..) | Self::Blank(_) | Self::Body(_)
        )
    }
}

/// Renders pictures to pixels, with the skin and the body that the player has chosen.
#[derive(Default)]
pub(super) struct Rasterizer {
    skin: Option<Skin>,
    body: Body,
    /// The latest tile without a face. All the tiles of a board are made from it.
    last_blank: Option<BlankTile>,
}

struct BlankTile {
    state: TileState,
    pixmap: Pixmap,
}

impl Rasterizer {
    pub fn new(skin: Skin, body: Body) -> Self {
        Self {
            skin: Some(skin),
            body,
            last_blank: None,
        }
    }

    pub fn skin(&self) -> Option<&Skin> {
        self.skin.as_ref()
    }

    /// Whether its tiles look as they would with this skin and body.
    pub fn has_tile_style(&self, skin: &Skin, body: Body) -> bool {
        self.body == body && self.skin().is_some_and(|own| own.shares_faces_with(skin))
    }

    /// Renders a picture at `width` by `height` pixels, or returns `None` if it cannot be drawn.
    pub fn render(&mut self, picture: &Picture, width: u32, height: u32) -> Option<Pixmap> {
        match picture {
            Picture::Tile(kind, state) => {
                let mut tile = self.blank_tile(*state, width, height)?;
                tile::add_face(&mut tile, self.face(*kind)?, None);
                Some(tile)
            }
            Picture::Marked(kind, state, mark) => {
                self.marked_tile(*kind, *state, *mark, width, height)
            }
            Picture::Piece(piece) => {
                let mut pixmap = Pixmap::new(width, height)?;
                piece.draw_on(&mut pixmap)?;
                Some(pixmap)
            }
            Picture::Candidate(bitmap) => {
                let face = Face::Picture(bitmap.clone());
                plain_tile(&face, Body::default(), width, height)
            }
            Picture::Photo(bitmap) => pixels::fitted(bitmap.pixmap(), width, height),
            Picture::Body(style) => {
                let body = Body {
                    style: *style,
                    hue: None,
                };
                plain_tile(self.face(Kind::nth(0))?, body, width, height)
            }
            Picture::Blank(state) => tile::body(*state, self.body, width, height),
            Picture::Stone => tile::stone(width, height),
            Picture::Cursor => tile::cursor(width, height),
            Picture::Icon(name, color) => render_whole(&icon_in(name, *color)?, width, height),
            Picture::OutlinedIcon {
                name,
                color,
                outline,
            } => {
                let broad = icon_in(name, *outline)?
                    .replace(r#"stroke-width="3.2""#, r#"stroke-width="7""#);
                let mut pixmap = render_whole(&broad, width, height)?;
                svg::draw_on(
                    &mut pixmap,
                    &svg::parse(&icon_in(name, *color)?, None)?,
                    f32::min,
                );
                Some(pixmap)
            }
            Picture::Emblem(name) => render_whole(source(&ART, name)?, width, height),
            Picture::Portrait(sitter, mood) => {
                let name = format!("portraits/{sitter}-{mood}");
                render_whole(source(&ART, &name)?, width, height)
            }
            Picture::Backdrop(name) => render_covering(source(&ART, name)?, width, height),
            Picture::Scene(name) => landscape::render(source(&ART, name)?, width, height),
            Picture::Table(name, document) => {
                let mut scene = landscape::render(source(&ART, name)?, width, height)?;
                let mat = svg::parse(document, None)?;
                svg::draw_on(&mut scene, &mat, f32::min);
                Some(scene)
            }
            Picture::OwnScene(bitmap, document) => {
                let mut scene = pixels::covering(bitmap.pixmap(), width, height)?;
                if let Some(document) = document {
                    svg::draw_on(&mut scene, &svg::parse(document, None)?, f32::min);
                }
                Some(scene)
            }
            Picture::Svg(document) => render_whole(document, width, height),
        }
    }

    fn face(&self, kind: Kind) -> Option<&Face> {
        self.skin()?.face(kind)
    }

    /// A tile with no face. It is copied from the last one, if that was the same.
    fn blank_tile(&mut self, state: TileState, width: u32, height: u32) -> Option<Pixmap> {
        if let Some(last) = &self.last_blank
            && last.state == state
            && last.pixmap.width() == width
            && last.pixmap.height() == height
        {
            return Some(last.pixmap.clone());
        }
        let pixmap = tile::body(state, self.body, width, height)?;
        self.last_blank = Some(BlankTile {
            state,
            pixmap: pixmap.clone(),
        });
        Some(pixmap)
    }

    fn marked_tile(
        &self,
        kind: Option<Kind>,
        state: TileState,
        mark: Mark,
        width: u32,
        height: u32,
    ) -> Option<Pixmap> {
        let mut tile = tile::body(state, self.body, width, height)?;
        let piece = Piece::on_tile(mark, state);
        let hides_face = piece == Piece::Mark(Mark::Veil);
        if let Some(kind) = kind
            && !hides_face
        {
            tile::add_face(&mut tile, self.face(kind)?, piece.corner_for_face());
        }
        piece.draw_on(&mut tile)?;
        Some(tile)
    }
}

fn plain_tile(face: &Face, body: Body, width: u32, height: u32) -> Option<Pixmap> {
    let mut tile = tile::body(TileState::Plain, body, width, height)?;
    tile::add_face(&mut tile, face, None);
    Some(tile)
}

/// The SVG document of an icon, in a colour.
fn icon_in(name: &str, [red, green, blue, _]: [u8; 4]) -> Option<String> {
    let color = Color::from_rgb8(red, green, blue);
    Some(source(&ICONS, name)?.replace(ICON_INK, &hex(color)))
}

/// Renders an SVG document as large as fits.
fn render_whole(document: &str, width: u32, height: u32) -> Option<Pixmap> {
    svg::render(document, width, height, f32::min)
}

/// Renders an SVG document to cover all the pixels, and crops what is left over.
fn render_covering(document: &str, width: u32, height: u32) -> Option<Pixmap> {
    svg::render(document, width, height, f32::max)
}

/// The SVG document with this name in a folder. A missing one panics in a test build.
fn source(folder: &'static Dir<'static>, name: &str) -> Option<&'static str> {
    let file = folder.get_file(format!("{name}.svg"));
    debug_assert!(file.is_some(), "no picture {name}");
    file?.contents_utf8()
}

/// The program's icon, for its title bar and the task bar.
pub fn window_icon() -> Option<window::Icon> {
    const SIDE: u32 = 64;
    let pixmap = render_whole(source(&ART, "icon")?, SIDE, SIDE)?;
    window::icon::from_rgba(svg::rgba(&pixmap), SIDE, SIDE).ok()
}
