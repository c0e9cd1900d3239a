//! SVG to pixels, for the game's own drawings and the player's.

use resvg::{tiny_skia, usvg};
use std::sync::Arc;

/// The bytes of a pixmap, no longer multiplied by their alpha.
pub fn rgba(pixmap: &tiny_skia::Pixmap) -> Vec<u8> {
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    colours
        .flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()])
        .collect()
}

/// Picks between the scales that would fill the width and the height: `f32::min` shows a drawing
/// whole, and `f32::max` covers the pixmap.
type Fit = fn(f32, f32) -> f32;

pub fn render(source: &str, width: u32, height: u32, fit: Fit) -> Option<tiny_skia::Pixmap> {
    draw(&parse(source, None)?, width, height, fit)
}

/// Without `fonts`, text is not drawn.
pub fn parse(source: &str, fonts: Option<Arc<usvg::fontdb::Database>>) -> Option<usvg::Tree> {
    // A picture may not pull in other files.
    let image_href_resolver = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    let options = usvg::Options {
        image_href_resolver,
        fontdb: fonts.unwrap_or_default(),
        ..Default::default()
    };
    usvg::Tree::from_str(source, &options).ok()
}

/// Draws in the middle of a new pixmap.
pub fn draw(tree: &usvg::Tree, width: u32, height: u32, fit: Fit) -> Option<tiny_skia::Pixmap> {
    let mut pixmap = tiny_skia::Pixmap::new(width, height)?;
    draw_on(&mut pixmap, tree, fit);
    Some(pixmap)
}

pub fn draw_on(pixmap: &mut tiny_skia::Pixmap, tree: &usvg::Tree, fit: Fit) {
    let (size, width, height) = (tree.size(), pixmap.width() as f32, pixmap.height() as f32);
    let scale = fit(width / size.width(), height / size.height());
    let (left, top) = (
        (width - scale * size.width()) / 2.0,
        (height - scale * size.height()) / 2.0,
    );
    resvg::render(
        tree,
        tiny_skia::Transform::from_row(scale, 0.0, 0.0, scale, left, top),
        &mut pixmap.as_mut(),
    );
}

/// A whole SVG document round some shapes.
pub fn document(width: f32, height: f32, shapes: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>"#
    )
}
