//! SVG and SVGZ, whole or an element at a time.

use super::{Decoded, Reply};
use crate::platform::skins::SkipReason;
use crate::platform::skins::bitmap::SIDE;
use crate::platform::svg;
use crate::rules::text;
use iced::advanced::graphics::text::FIRA_SANS_REGULAR;
use resvg::tiny_skia::{Pixmap, Rect, Transform};
use resvg::usvg::{Node, Tree, fontdb};
use std::io::Read;
use std::sync::Arc;

const SHEET_PIXELS: f32 = 3e6;
const SHEET_SIDE: f32 = 8192.0;

#[derive(Default)]
pub struct Drawings {
    /// Looked for only when a drawing has text.
    fonts: Option<Arc<fontdb::Database>>,
    /// The file of the last request for an element.
    tile_set: Option<Tree>,
}

impl Drawings {
    pub fn whole(&mut self, bytes: &[u8], is_sheet: bool) -> Reply {
        let tree = self.parse(bytes).ok_or(SkipReason::Broken)?;
        let (width, height) = (tree.size().width(), tree.size().height());
        let scale = match is_sheet {
            true => (SHEET_PIXELS / (width * height))
                .sqrt()
                .min(SHEET_SIDE / width.max(height)),
            false => SIDE as f32 / width.max(height),
        };
        let pixels = |length: f32| ((length * scale).round() as u32).max(1);
        let pixmap =
            svg::draw(&tree, pixels(width), pixels(height), f32::min).ok_or(SkipReason::Broken)?;
        // A drawing's own size says nothing of what it is for, but its proportions do.
        Ok(Decoded {
            natural_size: (pixmap.width(), pixmap.height()),
            pixmap,
        })
    }

    pub fn element(&mut self, bytes: &[u8], id: &str, width: u32, height: u32) -> Reply {
        if !bytes.is_empty() {
            self.tile_set = self.parse(bytes);
        }
        let node = self.tile_set.as_ref().and_then(|tree| tree.node_by_id(id));
        let pixmap = node
            .and_then(|node| stretched(node, width, height))
            .ok_or(SkipReason::Broken)?;
        Ok(Decoded {
            pixmap,
            natural_size: (width, height),
        })
    }

    fn parse(&mut self, bytes: &[u8]) -> Option<Tree> {
        let mut unpacked = Vec::new();
        let is_packed = bytes.starts_with(&[0x1f, 0x8b]);
        if is_packed {
            flate2::read::GzDecoder::new(bytes)
                .read_to_end(&mut unpacked)
                .ok()?;
        }
        let source = text::unicode(if is_packed { &unpacked } else { bytes })?;
        let has_text = source.contains("<text") || source.contains(":text");
        svg::parse(
            &source,
            has_text.then(|| self.fonts.get_or_insert_with(system_fonts).clone()),
        )
    }
}

/// Text in a font that is not installed falls back on the serif one, so there must be one.
fn system_fonts() -> Arc<fontdb::Database> {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    fonts.load_font_data(FIRA_SANS_REGULAR.into());
    if fonts
        .query(&fontdb::Query {
            families: &[fontdb::Family::Serif],
            ..Default::default()
        })
        .is_none()
    {
        fonts.set_serif_family("Fira Sans");
    }
    Arc::new(fonts)
}

/// As Qt draws an element: its bounds fill the picture, whatever the groups round it do.
fn stretched(node: &Node, width: u32, height: u32) -> Option<Pixmap> {
    let bounds = bounds(node)?;
    // `render_node` moves by this, which would be right only with no transform above the node.
    let moved = node.abs_layer_bounding_box()?;
    let transform = Transform::from_scale(
        width as f32 / bounds.width(),
        height as f32 / bounds.height(),
    )
    .pre_translate(moved.x() - bounds.x(), moved.y() - bounds.y());
    let mut pixmap = Pixmap::new(width, height)?;
    resvg::render_node(node, transform, &mut pixmap.as_mut());
    Some(pixmap)
}

/// usvg's own bounds of a group reach to the origin if it holds an empty one.
fn bounds(node: &Node) -> Option<Rect> {
    let Node::Group(group) = node else {
        return Some(node.stroke_bounding_box());
    };
    let join = |a: Rect, b: Rect| {
        Rect::from_ltrb(
            a.left().min(b.left()),
            a.top().min(b.top()),
            a.right().max(b.right()),
            a.bottom().max(b.bottom()),
        )
        .unwrap_or(a)
    };
    group
        .children()
        .iter()
        .filter_map(|child| bounds(child)?.transform(group.transform()))
        .reduce(join)
}
