//! Tells by its content whether a text is the file of another game, and has that read.

use super::{Format, MOST_BOARDS, ParsedBoard, TextError};
use super::{gnome, kmahjongg, kyodai, mah, points, tiled};
use roxmltree::{Document, ParsingOptions};
use serde_json::Value;
use std::thread;

/// The most elements and texts in an XML file. They may all be nested in each other.
const MOST_XML_NODES: u32 = 100_000;
/// Room for a parser to go that deep. Only what is used takes memory.
const DEEP_STACK_BYTES: usize = 256 << 20;
/// A shorter list of plain values in an object is a size or a colour, and no grid.
const FEWEST_CELLS_IN_UNNAMED_LIST: usize = 8;
/// Under one of these keys, a list of any length may be a grid.
const GRID_KEYS: [&str; 7] = ["board", "cells", "data", "grid", "layout", "map", "tiles"];

type Boards = Vec<Result<ParsedBoard, TextError>>;

/// The boards in another game's file, or one refusal. `None` if the text may be a plain grid.
pub fn foreign_boards(text: &str) -> Option<Boards> {
    let start = text.trim_start();
    let boards = if kmahjongg::is_layout(text) {
        vec![kmahjongg::read(text)]
    } else if kyodai::is_layout(text) {
        vec![kyodai::read(text)]
    } else if start.starts_with('<') && has_tag(start) {
        let boards = on_deep_stack(|| xml_boards(start));
        boards.unwrap_or(vec![Err(TextError::Damaged(Format::Xml))])
    } else if start.starts_with(['{', '[']) && start.contains('{') {
        json_boards(start)?
    } else {
        return None;
    };
    if boards.is_empty() {
        return Some(vec![Err(TextError::EmptyLayout)]);
    }
    if boards.len() > MOST_BOARDS {
        let limit = MOST_BOARDS;
        return Some(vec![Err(TextError::TooManyBoards { line: 1, limit })]);
    }
    Some(boards)
}

/// Whether a text has a piece of markup that no grid would: `</a`, `"/>`, `<?xml` or `<!--`.
pub fn has_tag(text: &str) -> bool {
    if !text.contains('<') {
        return false;
    }
    let mut after_slashes = text.split("</").skip(1);
    let has_closing_tag = after_slashes.any(|rest| rest.starts_with(char::is_alphabetic));
    let signs = [
        "\"/>",
        "\" />",
        "'/>",
        "' />",
        "=\"",
        "<?xml",
        "<!--",
        "<!DOCTYPE",
    ];
    has_closing_tag || signs.iter().any(|sign| text.contains(sign))
}

/// Runs a parser that calls itself for each level of nesting. Returns `None` if it could not run.
pub fn on_deep_stack<T: Send>(parse: impl FnOnce() -> T + Send) -> Option<T> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(DEEP_STACK_BYTES);
        builder.spawn_scoped(scope, parse).ok()?.join().ok()
    })
}

fn xml_boards(text: &str) -> Boards {
    // Some files have a comment before their declaration, which XML does not allow.
    let text = text.replacen("<?xml", "<?declaration", 1);
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: MOST_XML_NODES,
    };
    let document = match Document::parse_with_options(&text, options) {
        Ok(document) => document,
        Err(_) if text.contains("<mahjongg") => {
            return vec![Err(TextError::Damaged(Format::Gnome))];
        }
        Err(_) if text.contains("tilewidth=") => {
            return vec![Err(TextError::Damaged(Format::Tiled))];
        }
        Err(_) => return vec![Err(TextError::Unknown(Format::Xml))],
    };
    let root = document.root_element();
    if gnome::is_file(root) {
        gnome::read(root)
    } else if tiled::is_tmx(root) {
        vec![tiled::read_tmx(root)]
    } else {
        vec![Err(TextError::Unknown(Format::Xml))]
    }
}

fn json_boards(text: &str) -> Option<Boards> {
    let json: Value = match serde_json::from_str(text) {
        Ok(json) => json,
        Err(_) if text.contains("\"mah\"") => {
            return Some(vec![Err(TextError::Damaged(Format::Mah))]);
        }
        Err(_) if text.contains("\"tilewidth\"") || text.contains("\"tilelayer\"") => {
            return Some(vec![Err(TextError::Damaged(Format::Tiled))]);
        }
        Err(_) if text.contains("\"x\"") && text.contains("\"y\"") => {
            return Some(vec![Err(TextError::Damaged(Format::Json))]);
        }
        // It may be an array in source code.
        Err(_) => return None,
    };
    if mah::is_file(&json) {
        return Some(mah::read(&json));
    }
    if tiled::is_json_map(&json) {
        return Some(vec![tiled::read_json(&json)]);
    }
    let lists = points::lists_in(&json);
    let most_points = lists.iter().map(Vec::len).max().unwrap_or(0);
    let most_grid_cells = largest_grid("", &json);
    if most_grid_cells > 0 && most_grid_cells >= most_points {
        None
    } else if most_points > 0 {
        Some(vec![points::read(&json, lists)])
    } else {
        Some(vec![Err(TextError::Unknown(Format::Json))])
    }
}

/// How many values the largest thing has that could be a plain grid. `key` is what `json` is under.
fn largest_grid(key: &str, json: &Value) -> usize {
    match json {
        Value::Object(entries) => {
            let sizes = entries.iter().map(|(key, value)| largest_grid(key, value));
            sizes.max().unwrap_or(0)
        }
        Value::Array(items) if is_row(json) => {
            let is_named = GRID_KEYS
                .iter()
                .any(|known| key.eq_ignore_ascii_case(known));
            let is_grid = is_named
                || is_drawn_in_strings(items)
                || items.len() >= FEWEST_CELLS_IN_UNNAMED_LIST;
            if is_grid { items.len() } else { 0 }
        }
        Value::Array(items) if items.iter().all(is_row) => {
            items.iter().filter_map(Value::as_array).map(Vec::len).sum()
        }
        Value::Array(items) => items
            .iter()
            .map(|item| largest_grid(key, item))
            .max()
            .unwrap_or(0),
        _ => 0,
    }
}

/// Whether a value is a list of plain values.
fn is_row(json: &Value) -> bool {
    let is_plain = |item: &Value| !item.is_array() && !item.is_object();
    json.as_array()
        .is_some_and(|items| items.iter().all(is_plain))
}

/// Whether the items are several strings of one length, as the rows of a grid would be.
fn is_drawn_in_strings(items: &[Value]) -> bool {
    let length_of = |item: &Value| item.as_str().map(|row| row.chars().count());
    let [first, rest @ ..] = items else {
        return false;
    };
    first.is_string()
        && !rest.is_empty()
        && rest.iter().all(|row| length_of(row) == length_of(first))
}
