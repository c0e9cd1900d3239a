//! SVG to pixels, for the game's own drawings and the player's.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use std::sync::Arc;

/// Chooses between the scale that would fill the width and the scale that would fill the height.
/// `f32::min` shows a drawing whole, and `f32::max` covers the pixmap.
type Fit = fn(f32, f32) -> f32;

/// The bytes of a pixmap, with its colours no longer multiplied by their alpha.
pub fn rgba(pixmap: &Pixmap) -> Vec<u8> {
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    colours
        .flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()])
        .collect()
}

/// Parses a document and draws it, without its text, in the middle of a new pixmap.
pub fn render(source: &str, width: u32, height: u32, fit: Fit) -> Option<Pixmap> {
    let tree = parse(source, None)?;
    draw(&tree, width, height, fit)
}

/// Parses a document. Without `fonts`, its text is left out.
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
    usvg::Tree::from_str(source, &options)
        .inspect_err(|error| log::debug!("cannot parse an SVG document: {error}"))
        .ok()
}

/// Draws a parsed document in the middle of a new pixmap.
pub fn draw(tree: &usvg::Tree, width: u32, height: u32, fit: Fit) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width, height)?;
    draw_on(&mut pixmap, tree, fit);
    Some(pixmap)
}

/// Draws a parsed document in the middle of `pixmap`, over what is there.
pub fn draw_on(pixmap: &mut Pixmap, tree: &usvg::Tree, fit: Fit) {
    let drawing = tree.size();
    let width = pixmap.width() as f32;
    let height = pixmap.height() as f32;
    let scale = fit(width / drawing.width(), height / drawing.height());
    let left = (width - scale * drawing.width()) / 2.0;
    let top = (height - scale * drawing.height()) / 2.0;
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, left, top);
    resvg::render(tree, transform, &mut pixmap.as_mut());
}

/// Wraps some SVG shapes in a whole document.
pub fn document(width: f32, height: f32, shapes: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>"#
    )
}
