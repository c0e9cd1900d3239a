//! Paints a tile at its exact size in pixels, with its depth baked in.

use crate::game::rewards::styles::TileBody;
use crate::platform::skins::Face;
use crate::platform::{pixels, svg};
use crate::widgets::art::theme::{GOLD, hex, mix};
use iced::Color;
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

/// Every look but the first two has an outline, so that none depends on colour alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TileState {
    Plain,
    Hovered,
    Selected,
    Hinted,
    Twin,
    Refused,
}

/// What tiles are made of. Ivory ones take their edge from the scene.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Body {
    pub style: TileBody,
    pub hue: Option<Color>,
}

/// The lengths of a tile in a cell of `width` by `height` pixels.
struct Metrics {
    width: f32,
    height: f32,
    gap: f32,
    depth: f32,
    radius: f32,
}

impl Metrics {
    fn new(width: u32, height: u32) -> Self {
        let (width, height) = (width as f32, height as f32);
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

    /// A rounded rectangle, `inset` from the cell's edges and `short` more from its bottom.
    fn rect(&self, inset: f32, short: f32, paint: &str) -> String {
        let (width, height) = (self.width - 2.0 * inset, self.height - 2.0 * inset - short);
        let radius = (self.radius + self.gap - inset).max(0.0);
        format!(
            r#"<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
        )
    }

    /// A shadow, a side and a shaded top, with `more` over them.
    fn block(&self, [top, bottom, side]: [&str; 3], more: &str) -> Option<Pixmap> {
        let Self {
            width, gap, depth, ..
        } = *self;
        let rim = (width * 0.014).max(0.6);
        let parts = [
            self.rect(
                gap,
                0.0,
                &format!(r##"fill="#2a1608" opacity=".28" transform="translate(0 {gap})""##),
            ),
            self.rect(gap, 0.0, &format!(r#"fill="{side}""#)),
            self.rect(gap + rim, depth - rim, r##"fill="url(#top)""##),
        ];
        let shading = format!(
            r#"<linearGradient id="top" x2="0" y2="1"><stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>"#
        );
        self.render(&format!("{shading}{}{more}", parts.concat()))
    }

    fn render(&self, shapes: &str) -> Option<Pixmap> {
        let Self { width, height, .. } = *self;
        svg::render(
            &svg::document(width, height, shapes),
            width as u32,
            height as u32,
            f32::min,
        )
    }

    fn outline(&self, colour: &str, share: f32, more: &str) -> String {
        let stroke = (self.width * share).max(2.0);
        self.rect(
            stroke / 2.0,
            0.0,
            &format!(r#"fill="none" stroke="{colour}" stroke-width="{stroke}" {more}"#),
        )
    }
}

/// A tile with no face yet.
pub fn body(look: TileState, body: Body, width: u32, height: u32) -> Option<Pixmap> {
    let metrics = Metrics::new(width, height);
    let dashes = format!(
        r#"stroke-dasharray="{} {}""#,
        metrics.width * 0.2,
        metrics.width * 0.1
    );
    let edge = body
        .hue
        .map_or("#c8862f".into(), |hue| hex(mix(hue, GOLD, 0.12)));
    let [bottom, side, lit_side] = match body.style {
        TileBody::Ivory => ["#f8edd6", &edge, "#f5b02e"],
        TileBody::Jade => ["#eaf4e2", "#2b8565", "#48b88c"],
        TileBody::Porcelain => ["#eaf0f8", "#2c5fb0", "#5b92e6"],
        TileBody::Rosewood => ["#f9e8dc", "#7a2f27", "#b8503c"],
    };
    match look {
        TileState::Plain => metrics.block(["#fffefa", bottom, side], ""),
        TileState::Hovered => metrics.block(["#ffffff", "#fff8dc", lit_side], ""),
        TileState::Selected => metrics.block(
            ["#fff3b8", "#ffd65c", "#e2641e"],
            &metrics.outline("#d3300f", 0.085, ""),
        ),
        TileState::Hinted => metrics.block(
            ["#eafff3", "#b4efcf", "#2f9c74"],
            &metrics.outline("#0f8a5c", 0.075, ""),
        ),
        TileState::Twin => metrics.block(
            ["#f1f7ff", "#c5dcff", "#8fb4ee"],
            &metrics.outline("#2159c4", 0.075, &dashes),
        ),
        TileState::Refused => metrics.block(
            ["#f3e6e2", "#ddc3bc", "#93625a"],
            &metrics.outline("#6d2a24", 0.04, ""),
        ),
    }
}

pub fn stone(width: u32, height: u32) -> Option<Pixmap> {
    let metrics = Metrics::new(width, height);
    let cracks = format!(
        r##"<g transform="scale({} {})" fill="none" stroke-width=".035" stroke-linecap="round" stroke-linejoin="round"><path d="M.62 .08 .54 .27 .68 .4 .62 .55M.54 .27 .38 .33M.08 .64 .27 .6 .38 .74" stroke="#4d4a4a"/><path d="M.2 .2 .32 .15M.7 .72 .8 .66" stroke="#b5b1ab"/></g>"##,
        metrics.width, metrics.height,
    );
    metrics.block(["#98948f", "#716d6b", "#474344"], &cracks)
}

/// The keyboard's cursor: four corners, blue on white, which show on any tile and any table.
pub fn cursor(width: u32, height: u32) -> Option<Pixmap> {
    let metrics = Metrics::new(width, height);
    let stroke = (metrics.width * 0.075).max(3.0);
    let (near, right, bottom, arm) = (
        stroke,
        metrics.width - stroke,
        metrics.height - stroke,
        metrics.width * 0.22,
    );
    let corners = format!(
        "M{near} {}v-{arm}h{arm}M{right} {0}v-{arm}h-{arm}M{near} {}v{arm}h{arm}M{right} {1}v{arm}h-{arm}",
        near + arm,
        bottom - arm
    );
    let line = |colour: &str, width: f32| {
        format!(
            r#"<path d="{corners}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#
        )
    };
    metrics.render(&(line("#ffffff", stroke * 1.9) + &line("#1457f0", stroke)))
}

/// With a `corner` the face is smaller, and drawn back that way.
pub fn add_face(tile: &mut Pixmap, face: &Face, corner: Option<(f32, f32)>) -> Option<()> {
    let metrics = Metrics::new(tile.width(), tile.height());
    let margin = (metrics.gap + metrics.width * 0.075).round();
    let (width, height) = (
        (metrics.width - 2.0 * margin) as u32,
        (metrics.height - metrics.depth - 2.0 * margin + metrics.gap) as u32,
    );
    let ((across, down), share) = corner.map_or(((0.5, 0.5), 1.0), |corner| (corner, 0.8));
    let spare = |length: u32| length as f32 * (1.0 - share);
    let shift = (
        spare(width) * (across - 0.5),
        spare(height) * (down - 0.5) * 1.4,
    );
    let (width, height) = (
        (width as f32 * share) as u32,
        (height as f32 * share) as u32,
    );
    let picture = match face {
        Face::Drawing(bytes) => svg::render(str::from_utf8(bytes).ok()?, width, height, f32::min)?,
        Face::Picture(bitmap) => pixels::fitted(bitmap.pixmap(), width, height)?,
    };
    let x = (metrics.width - picture.width() as f32) / 2.0 + shift.0;
    let y = (metrics.height - metrics.depth - picture.height() as f32) / 2.0 + shift.1;
    tile.draw_pixmap(
        x as i32,
        y.ceil() as i32,
        picture.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );
    Some(())
}
