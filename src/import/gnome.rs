//! GNOME Mahjongg's `.map`: XML with several maps, made of tiles, rows, columns and blocks.

use super::cells::Point;
use super::solitaire::Solitaire;
use super::{Format, ParsedBoard, TextError};
use roxmltree::Node;

const DAMAGED: TextError = TextError::Damaged(Format::Gnome);

pub fn is_file(root: Node<'_, '_>) -> bool {
    root.has_tag_name("mahjongg")
}

pub fn read(root: Node<'_, '_>) -> Vec<Result<ParsedBoard, TextError>> {
    let maps = root.children().filter(|node| node.has_tag_name("map"));
    maps.map(read_map).collect()
}

fn read_map(map: Node<'_, '_>) -> Result<ParsedBoard, TextError> {
    let mut layout = Solitaire::new(Format::Gnome);
    for element in map.descendants() {
        let Some(edge_names) = edge_attributes(element.tag_name().name()) else {
            continue;
        };
        let [left, right, top, bottom] = edge_names.map(|name| in_half_tiles(element, name));
        let columns = left?..=right?;
        let layer = layer_of(element)?;
        if columns.is_empty() {
            continue;
        }
        for y in (top?..=bottom?).step_by(2) {
            for x in columns.clone().step_by(2) {
                layout.add_tile(layer, Point { x, y })?;
            }
        }
    }
    // The game's sources mark a name for translation with an underscore.
    let name = map.attribute("name").or(map.attribute("_name"));
    layout.into_shape(name)
}

/// The attributes that give an element's left, right, top and bottom tile, if it places any.
fn edge_attributes(element_name: &str) -> Option<[&'static str; 4]> {
    match element_name {
        "tile" => Some(["x", "x", "y", "y"]),
        "row" => Some(["left", "right", "y", "y"]),
        "column" => Some(["x", "x", "top", "bottom"]),
        "block" => Some(["left", "right", "top", "bottom"]),
        _ => None,
    }
}

/// Reads a position in whole tiles, such as `2.5`. One that is left out is 0.
fn in_half_tiles(element: Node<'_, '_>, attribute: &str) -> Result<i32, TextError> {
    let text = element.attribute(attribute).unwrap_or("0");
    let tiles: f32 = text.trim().parse().map_err(|_| DAMAGED)?;
    Ok((2.0 * tiles).round() as i32)
}

/// The `z` of an element, or else of the layer that it is in.
fn layer_of(element: Node<'_, '_>) -> Result<i32, TextError> {
    let text = element.ancestors().find_map(|node| node.attribute("z"));
    text.unwrap_or("0").trim().parse().map_err(|_| DAMAGED)
}
