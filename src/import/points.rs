//! A JSON list of `{x, y}` cells, alone or anywhere inside an object. It becomes a shape.

use super::cells::{self, Point};
use super::{ParsedBoard, TextError, Warning};
use serde_json::Value;

/// Every list of cells in a JSON value, at any depth.
pub fn lists_in(json: &Value) -> Vec<Vec<Point>> {
    match json {
        Value::Array(items) => {
            let cells: Option<Vec<Point>> = items.iter().map(point_of).collect();
            match cells {
                Some(cells) if !cells.is_empty() => vec![cells],
                _ => items.iter().flat_map(lists_in).collect(),
            }
        }
        Value::Object(entries) => entries.values().flat_map(lists_in).collect(),
        _ => Vec::new(),
    }
}

/// The shape of the longest of the `lists` that `json` holds.
pub fn read(json: &Value, lists: Vec<Vec<Point>>) -> Result<ParsedBoard, TextError> {
    let count = lists.len();
    // Going backwards lets the first of equals win.
    let longest = lists
        .into_iter()
        .rev()
        .max_by_key(Vec::len)
        .unwrap_or_default();
    let name = json["name"].as_str().or(json["title"].as_str());
    let mut board = cells::shape(name, longest.into_iter().collect())?;
    if count > 1 {
        board.warnings.push(Warning::SeveralLists { count });
    }
    Ok(board)
}

fn point_of(item: &Value) -> Option<Point> {
    Some(Point {
        x: whole_number(item.get("x").or(item.get("X"))?)?,
        y: whole_number(item.get("y").or(item.get("Y"))?)?,
    })
}

/// Reads `3`, `3.0` or `"3"`.
fn whole_number(value: &Value) -> Option<i32> {
    let number = match value {
        Value::String(text) => text.trim().parse().ok()?,
        _ => value.as_f64()?,
    };
    (number.fract() == 0.0).then_some(number as i32)
}
