//! The `name:` line of a board, whose value is the player's own words and is kept exactly.

use super::plain::{bare, is_dashes};
use super::{ParsedBoard, TextError, to_text};

/// The line that gives a board this name, without a line break.
///
/// A name whose ends would be taken for a spreadsheet's padding or quotes is written as a JSON string.
pub fn name_line(name: &str) -> String {
    let reads_back = value_of_name(name) == name && !name.contains(char::is_control);
    if reads_back {
        format!("name: {name}")
    } else {
        format!("name: {}", serde_json::Value::from(name))
    }
}

/// The text of a file with another name for its first board. All else stays as its author wrote it.
pub fn renamed(bytes: &[u8], name: &str) -> Result<String, TextError> {
    let grid_line = ParsedBoard::first_of(bytes)?.line;
    let text = to_text(bytes).ok_or(TextError::NotText)?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<&str> = text.lines().collect();

    let above_grid = &lines[..lines.len().min(grid_line.saturating_sub(1))];
    let last_divider = above_grid.iter().rposition(|line| is_dashes(bare(line)));
    let top = last_divider.map_or(0, |divider| divider + 1);
    let old_name = above_grid[top..]
        .iter()
        .position(|line| split_name_line(line).is_some());
    if let Some(offset) = old_name {
        lines.remove(top + offset);
    }
    let new_name = name_line(name);
    lines.insert(top, &new_name);
    Ok(lines.join("\n") + "\n")
}

/// What follows the colon, if this is a `name:` line that no spreadsheet has put in quotes.
pub(super) fn split_name_line(line: &str) -> Option<&str> {
    let (key, value) = line.split_once([':', '：'])?;
    key.trim().eq_ignore_ascii_case("name").then_some(value)
}

/// The name that stands after `name:`, without a spreadsheet's padding or quotes round it.
pub(super) fn value_of_name(text: &str) -> String {
    let is_padding = |character: char| character.is_whitespace() || matches!(character, ',' | ';');
    let text = text.trim_matches(is_padding);
    if let Ok(name) = serde_json::from_str(text) {
        return name;
    }
    let is_quoted = text.starts_with('"') && text.ends_with('"') && text.matches('"').count() == 2;
    if is_quoted {
        bare(text).to_owned()
    } else {
        text.to_owned()
    }
}
