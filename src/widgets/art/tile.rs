//! Paints a tile at its exact size in pixels, with its depth baked in.

use crate::game::rewards::styles::TileBody;
use crate::platform::skins::Face;
use crate::platform::{pixels, svg};
use crate::widgets::art::theme::{GOLD, hex, mix};
use iced::Color;
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

/// How much of its usual size a face keeps when it makes room for a badge.
const SHARE_BESIDE_BADGE: f32 = 0.8;

/// How a tile stands out. All but the first two have an outline, so none depends on colour alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TileState {
    Plain,
    Hovered,
    Selected,
    Hinted,
    Twin,
    Refused,
    /// It is to blame for a loss.
    Lit,
}

/// What tiles are made of.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Body {
    pub style: TileBody,
    /// The colour of the scene, which ivory tiles take for their side.
    pub hue: Option<Color>,
}

/// The corner of a tile that its face draws back into, to leave room for a badge.
#[derive(Debug, Clone, Copy)]
pub struct Corner {
    /// How far across the corner is, from 0 at the left to 1 at the right.
    pub x: f32,
    /// How far down the corner is, from 0 at the top to 1 at the bottom.
    pub y: f32,
}

/// The colours of a block, as SVG writes them.
struct Shading<'a> {
    /// The upper edge of the block's front, which fades into `bottom`.
    top: &'a str,
    bottom: &'a str,
    /// The rim, and the strip under the front that shows the block's depth.
    side: &'a str,
}

impl<'a> Shading<'a> {
    fn new(top: &'a str, bottom: &'a str, side: &'a str) -> Self {
        Self { top, bottom, side }
    }
}

/// The lengths of a tile in a cell of `width` by `height` pixels.
struct Metrics {
    width: f32,
    height: f32,
    /// The space between the tile and the edge of its cell.
    gap: f32,
    /// The height of the side that shows under the front.
    depth: f32,
    radius: f32,
}

impl Metrics {
    fn new(width: u32, height: u32) -> Self {
        let width = width as f32;
        let height = height as f32;
        let gap = if width < 14.0 {
            0.5
        } else {
            (width * 0.028).round().max(1.0)
        };
        Self {
            width,
            height,
            gap,
            depth: (height * 0.085).round().max(1.0),
            radius: width * 0.15,
        }
    }

    /// The SVG for a rounded rectangle that is `inset` from the cell's edges, and `raised` further
    /// from its bottom.
    fn rect(&self, inset: f32, raised: f32, attributes: &str) -> String {
        let width = self.width - 2.0 * inset;
        let height = self.height - 2.0 * inset - raised;
        let radius = (self.radius + self.gap - inset).max(0.0);
        format!(
            r#"<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{radius}" {attributes}/>"#
        )
    }

    /// Renders a shadow, a side and a shaded front, with the SVG of `decoration` over them.
    fn render_block(&self, shading: Shading<'_>, decoration: &str) -> Option<Pixmap> {
        let Shading { top, bottom, side } = shading;
        let gap = self.gap;
        let rim = (self.width * 0.014).max(0.6);

        let gradient = format!(
            r#"<linearGradient id="top" x2="0" y2="1"><stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>"#
        );
        let shadow_paint =
            format!(r##"fill="#2a1608" opacity=".28" transform="translate(0 {gap})""##);
        let shadow = self.rect(gap, 0.0, &shadow_paint);
        let base = self.rect(gap, 0.0, &format!(r#"fill="{side}""#));
        let front = self.rect(gap + rim, self.depth - rim, r##"fill="url(#top)""##);
        self.render(&format!("{gradient}{shadow}{base}{front}{decoration}"))
    }

    fn render(&self, shapes: &str) -> Option<Pixmap> {
        let document = svg::document(self.width, self.height, shapes);
        svg::render(&document, self.width as u32, self.height as u32, f32::min)
    }

    /// The SVG for a line round the cell, whose thickness is `share` of the cell's width.
    fn outline(&self, color: &str, share: f32, attributes: &str) -> String {
        let thickness = (self.width * share).max(2.0);
        let paint =
            format!(r#"fill="none" stroke="{color}" stroke-width="{thickness}" {attributes}"#);
        self.rect(thickness / 2.0, 0.0, &paint)
    }

    /// The attribute that makes an outline dashed.
    fn dashes(&self) -> String {
        let dash = self.width * 0.2;
        let space = self.width * 0.1;
        format!(r#"stroke-dasharray="{dash} {space}""#)
    }
}

/// Renders a tile with no face yet.
pub fn body(state: TileState, body: Body, width: u32, height: u32) -> Option<Pixmap> {
    let ivory_side = match body.hue {
        Some(hue) => hex(mix(hue, GOLD, 0.12)),
        None => "#c8862f".to_owned(),
    };
    let shading = match state {
        TileState::Plain => plain_shading(body.style, &ivory_side),
        TileState::Hovered => Shading::new("#ffffff", "#fff8dc", hovered_side(body.style)),
        TileState::Selected => Shading::new("#fff3b8", "#ffd65c", "#e2641e"),
        TileState::Hinted => Shading::new("#eafff3", "#b4efcf", "#2f9c74"),
        TileState::Twin => Shading::new("#f1f7ff", "#c5dcff", "#8fb4ee"),
        TileState::Lit => Shading::new("#fffdf0", "#ffec9e", "#e9a21a"),
        TileState::Refused => Shading::new("#f3e6e2", "#ddc3bc", "#93625a"),
    };
    let metrics = Metrics::new(width, height);
    let outline = match state {
        TileState::Plain | TileState::Hovered => String::new(),
        TileState::Selected => metrics.outline("#d3300f", 0.085, ""),
        TileState::Hinted => metrics.outline("#0f8a5c", 0.075, ""),
        TileState::Twin => metrics.outline("#2159c4", 0.075, &metrics.dashes()),
        TileState::Lit => metrics.outline("#f5a800", 0.085, ""),
        TileState::Refused => metrics.outline("#6d2a24", 0.04, ""),
    };
    metrics.render_block(shading, &outline)
}

fn plain_shading(style: TileBody, ivory_side: &str) -> Shading<'_> {
    let top = "#fffefa";
    match style {
        TileBody::Ivory => Shading::new(top, "#f8edd6", ivory_side),
        TileBody::Jade => Shading::new(top, "#eaf4e2", "#2b8565"),
        TileBody::Porcelain => Shading::new(top, "#eaf0f8", "#2c5fb0"),
        TileBody::Rosewood => Shading::new(top, "#f9e8dc", "#7a2f27"),
        TileBody::Amethyst => Shading::new(top, "#f1e8f8", "#6f3fa3"),
        TileBody::Cinnabar => Shading::new(top, "#fdeadf", "#c2321a"),
        TileBody::Coral => Shading::new(top, "#ffeeee", "#ee7f86"),
        TileBody::Obsidian => Shading::new(top, "#e9e9ee", "#1d1c26"),
    }
}

fn hovered_side(style: TileBody) -> &'static str {
    match style {
        TileBody::Ivory => "#f5b02e",
        TileBody::Jade => "#48b88c",
        TileBody::Porcelain => "#5b92e6",
        TileBody::Rosewood => "#b8503c",
        TileBody::Amethyst => "#a273d9",
        TileBody::Cinnabar => "#f0603f",
        TileBody::Coral => "#ffa9a4",
        TileBody::Obsidian => "#5d5a78",
    }
}

/// Renders a stone, which is a grey block with cracks.
pub fn stone(width: u32, height: u32) -> Option<Pixmap> {
    let metrics = Metrics::new(width, height);
    let cracks = format!(
        r##"<g transform="scale({} {})" fill="none" stroke-width=".035" stroke-linecap="round" stroke-linejoin="round"><path d="M.62 .08 .54 .27 .68 .4 .62 .55M.54 .27 .38 .33M.08 .64 .27 .6 .38 .74" stroke="#4d4a4a"/><path d="M.2 .2 .32 .15M.7 .72 .8 .66" stroke="#b5b1ab"/></g>"##,
        metrics.width, metrics.height,
    );
    let shading = Shading::new("#98948f", "#716d6b", "#474344");
    metrics.render_block(shading, &cracks)
}

/// Renders the keyboard's cursor. Its four corners are blue on white, to show on any tile or table.
pub fn cursor(width: u32, height: u32) -> Option<Pixmap> {
    let metrics = Metrics::new(width, height);
    let thickness = (metrics.width * 0.075).max(3.0);
    let arm = metrics.width * 0.22;
    let left = thickness;
    let right = metrics.width - thickness;
    // Each corner is drawn from the end of its upright arm.
    let upper = thickness + arm;
    let lower = metrics.height - thickness - arm;
    let corners = [
        format!("M{left} {upper}v-{arm}h{arm}"),
        format!("M{right} {upper}v-{arm}h-{arm}"),
        format!("M{left} {lower}v{arm}h{arm}"),
        format!("M{right} {lower}v{arm}h-{arm}"),
    ]
    .concat();

    let stroked = |color: &str, thickness: f32| {
        format!(
            r#"<path d="{corners}" fill="none" stroke="{color}" stroke-width="{thickness}" stroke-linecap="round" stroke-linejoin="round"/>"#
        )
    };
    let white = stroked("#ffffff", thickness * 1.9);
    let blue = stroked("#1457f0", thickness);
    metrics.render(&format!("{white}{blue}"))
}

/// Draws a face on a tile. With a `corner` the face is smaller, and drawn back that way.
///
/// A face that cannot be rendered leaves the tile blank.
pub fn add_face(tile: &mut Pixmap, face: &Face, corner: Option<Corner>) {
    let metrics = Metrics::new(tile.width(), tile.height());
    let margin = (metrics.gap + metrics.width * 0.075).round();
    let front_height = metrics.height - metrics.depth;
    let mut width = (metrics.width - 2.0 * margin) as u32;
    let mut height = (front_height - 2.0 * margin + metrics.gap) as u32;

    let mut shift_x = 0.0;
    let mut shift_y = 0.0;
    if let Some(corner) = corner {
        let spare_width = width as f32 * (1.0 - SHARE_BESIDE_BADGE);
        let spare_height = height as f32 * (1.0 - SHARE_BESIDE_BADGE);
        shift_x = spare_width * (corner.x - 0.5);
        shift_y = spare_height * (corner.y - 0.5) * 1.4;
        width = (width as f32 * SHARE_BESIDE_BADGE) as u32;
        height = (height as f32 * SHARE_BESIDE_BADGE) as u32;
    }

    let Some(picture) = render_face(face, width, height) else {
        return;
    };
    let x = (metrics.width - picture.width() as f32) / 2.0 + shift_x;
    let y = (front_height - picture.height() as f32) / 2.0 + shift_y;
    tile.draw_pixmap(
        x as i32,
        y.ceil() as i32,
        picture.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
}

/// Renders a face as large as fits in `width` by `height` pixels.
fn render_face(face: &Face, width: u32, height: u32) -> Option<Pixmap> {
    match face {
        Face::Drawing(bytes) => {
            let source = str::from_utf8(bytes).ok()?;
            svg::render(source, width, height, f32::min)
        }
        Face::Picture(bitmap) => pixels::fitted(bitmap.pixmap(), width, height),
    }
}
