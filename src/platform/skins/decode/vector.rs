//! SVG and SVGZ, drawn whole or an element at a time.

use super::protocol::{Decoded, Reply};
use crate::import;
use crate::platform::skins::SkipReason;
use crate::platform::skins::bitmap::FACE_SIDE;
use crate::platform::skins::size::PixelSize;
use crate::platform::svg;
use iced::advanced::graphics::text::FIRA_SANS_REGULAR;
use resvg::tiny_skia::{Pixmap, Rect, Transform};
use resvg::usvg::{Node, Tree, fontdb};
use std::borrow::Cow;
use std::io::Read;
use std::sync::Arc;

/// A sheet is drawn with this many pixels, unless that makes a side longer than [`SHEET_SIDE`].
const SHEET_PIXELS: f32 = 3e6;
const SHEET_SIDE: f32 = 8192.0;
/// The first bytes of a gzip file, which is what SVGZ is.
const GZIP_SIGNATURE: [u8; 2] = [0x1f, 0x8b];

/// Draws SVG files, and keeps what is slow to load from one request to the next.
#[derive(Default)]
pub struct Drawings {
    /// The system's fonts, which are only loaded once a drawing has text.
    fonts: Option<Arc<fontdb::Database>>,
    /// The drawing of the last request for an element.
    tile_set: Option<Tree>,
}

impl Drawings {
    /// Draws a whole file, to be a face or else a sheet.
    pub fn draw_whole(&mut self, file: &[u8], is_sheet: bool) -> Reply {
        let tree = self.parse(file).ok_or(SkipReason::Broken)?;
        let width = tree.size().width();
        let height = tree.size().height();
        let longer_side = width.max(height);
        let scale = if is_sheet {
            let scale_by_area = (SHEET_PIXELS / (width * height)).sqrt();
            scale_by_area.min(SHEET_SIDE / longer_side)
        } else {
            FACE_SIDE as f32 / longer_side
        };
        let in_pixels = |length: f32| ((length * scale).round() as u32).max(1);
        let pixmap = svg::draw(&tree, in_pixels(width), in_pixels(height), f32::min)
            .ok_or(SkipReason::Broken)?;
        // A drawing's own size says nothing of what it is for, but its proportions do.
        let natural_size = PixelSize::of(&pixmap);
        Ok(Decoded {
            pixmap,
            natural_size,
        })
    }

    /// Draws the element with this id. An empty `file` means the same one as last time.
    pub fn draw_element(&mut self, file: &[u8], id: &str, width: u32, height: u32) -> Reply {
        if !file.is_empty() {
            self.tile_set = self.parse(file);
        }
        let tree = self.tile_set.as_ref().ok_or(SkipReason::Broken)?;
        let node = tree.node_by_id(id).ok_or(SkipReason::Broken)?;
        let pixmap = draw_stretched(node, width, height).ok_or(SkipReason::Broken)?;
        Ok(Decoded {
            pixmap,
            natural_size: PixelSize { width, height },
        })
    }

    fn parse(&mut self, file: &[u8]) -> Option<Tree> {
        let bytes = unpacked(file)?;
        let source = import::to_text(&bytes)?;
        let has_text = source.contains("<text") || source.contains(":text");
        if !has_text {
            return svg::parse(&source, None);
        }
        let fonts = self.fonts.get_or_insert_with(load_system_fonts);
        svg::parse(&source, Some(fonts.clone()))
    }
}

/// The SVG in a file, which may be compressed.
fn unpacked(file: &[u8]) -> Option<Cow<'_, [u8]>> {
    if !file.starts_with(&GZIP_SIGNATURE) {
        return Some(Cow::Borrowed(file));
    }
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(file)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(Cow::Owned(bytes))
}

fn load_system_fonts() -> Arc<fontdb::Database> {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    fonts.load_font_data(FIRA_SANS_REGULAR.into());
    // Text in a font that is not installed falls back on the serif one, so there must be one.
    let serif = fontdb::Query {
        families: &[fontdb::Family::Serif],
        ..Default::default()
    };
    if fonts.query(&serif).is_none() {
        fonts.set_serif_family("Fira Sans");
    }
    Arc::new(fonts)
}

/// Draws an element as Qt does: its bounds fill the picture, whatever the groups round it do.
fn draw_stretched(node: &Node, width: u32, height: u32) -> Option<Pixmap> {
    let bounds = bounds_of(node)?;
    let scale_x = width as f32 / bounds.width();
    let scale_y = height as f32 / bounds.height();
    // `render_node` moves this box to the origin, which would be right only with no transform above
    // the node. So that move is undone, and the node's own bounds are moved there.
    let absolute = node.abs_layer_bounding_box()?;
    let transform = Transform::from_scale(scale_x, scale_y)
        .pre_translate(absolute.x() - bounds.x(), absolute.y() - bounds.y());
    let mut pixmap = Pixmap::new(width, height)?;
    resvg::render_node(node, transform, &mut pixmap.as_mut());
    Some(pixmap)
}

/// The bounds of what a node draws, or `None` for an empty group.
///
/// usvg's own bounds of a group will not do: they reach to the origin if it holds an empty group.
fn bounds_of(node: &Node) -> Option<Rect> {
    let Node::Group(group) = node else {
        return Some(node.stroke_bounding_box());
    };
    group
        .children()
        .iter()
        .filter_map(bounds_of)
        .filter_map(|bounds| bounds.transform(group.transform()))
        .reduce(union)
}

/// The smallest rectangle that holds both.
fn union(one: Rect, other: Rect) -> Rect {
    let left = one.left().min(other.left());
    let top = one.top().min(other.top());
    let right = one.right().max(other.right());
    let bottom = one.bottom().max(other.bottom());
    Rect::from_ltrb(left, top, right, bottom).unwrap_or(one)
}
