//! A player's SVG file to pixels. Running out of stack or memory cannot be caught, so a drawing that
//! would do either is refused first.

use super::{MAX_PIXELS, SkipReason};
use crate::{platform::svg, rules::text};
use image::RgbaImage;
use resvg::usvg::{Group, Node, Paint, Transform};

const DEEPEST: usize = 256;

pub fn decode(bytes: &[u8], side: u32) -> Result<RgbaImage, SkipReason> {
    // Going through text refuses compressed SVG, whose size on disk says nothing.
    let source = text::unicode(bytes).filter(|source| is_shallow(source));
    let tree = source.and_then(|source| svg::parse(&source)).ok_or(SkipReason::Broken)?;
    let scale = side as f32 / tree.size().width().max(tree.size().height());
    if has_vast_pattern(tree.root(), Transform::from_scale(scale, scale)) {
        return Err(SkipReason::TooManyPixels);
    }
    svg::draw(&tree, side, side, f32::min)
        .and_then(|pixmap| RgbaImage::from_vec(side, side, svg::rgba(&pixmap)))
        .ok_or(SkipReason::Broken)
}

/// The renderer's own version of this parser recurses without limit.
fn is_shallow(source: &str) -> bool {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(source, options).is_ok_and(|document| {
        document.descendants().all(|node| node.ancestors().nth(DEEPEST).is_none())
    })
}

/// A pattern's tile is drawn whole, however little of it shows.
fn has_vast_pattern(group: &Group, outer: Transform) -> bool {
    let transform = outer.pre_concat(group.transform());
    let is_vast = |paint: &Paint| {
        let Paint::Pattern(pattern) = paint else { return false };
        let (across, down) = transform.pre_concat(pattern.transform()).get_scale();
        pattern.rect().width() * across * pattern.rect().height() * down > MAX_PIXELS as f32
            || has_vast_pattern(pattern.root(), Transform::from_scale(across, down))
    };
    group.children().iter().any(|node| match node {
        Node::Path(path) => {
            path.fill().is_some_and(|fill| is_vast(fill.paint()))
                || path.stroke().is_some_and(|stroke| is_vast(stroke.paint()))
        }
        Node::Group(inner) => {
            // Its masks, clips and filters hold drawings too.
            let (mut is_found, within) = (false, transform.pre_concat(inner.transform()));
            node.subroots(|root| is_found |= has_vast_pattern(root, within));
            is_found || has_vast_pattern(inner, transform)
        }
        Node::Image(_) | Node::Text(_) => false,
    })
}
