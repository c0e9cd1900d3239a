//! Takes off what people draw round a grid: borders, comments after rows, and quotes round each row.

use super::keys::Keys;
use super::table::Line;

/// The lines of a grid without their decoration.
pub struct Undecorated<'a> {
    pub lines: Vec<Line<'a>>,
    /// The first of the lines is the header of a Markdown table.
    pub has_header: bool,
}

pub fn strip<'a>(lines: &[Line<'a>], keys: &Keys<'_>) -> Undecorated<'a> {
    let dashes_are_cells = dashes_are_cells(lines, keys);
    let is_border_at = |i: usize| {
        // Markdown's rule is the second line of a table, or the third if a title comes first.
        let may_be_short_rule = matches!(i, 1 | 2) && !dashes_are_cells;
        is_border(lines[i].text, may_be_short_rule)
    };
    let is_markdown =
        lines.len() > 2 && !is_border_at(0) && is_border_at(1) && lines[1].text.contains('|');
    let has_blank_header = is_markdown && lines[0].text.trim_matches(['|', ' ']).is_empty();

    let mut rows = Vec::new();
    for (i, line) in lines.iter().enumerate() {
        let is_blank_header = i == 0 && has_blank_header;
        if !is_blank_header && !is_border_at(i) {
            rows.push(line.with_text(without_comment(line.text)));
        }
    }
    Undecorated {
        lines: all_unquoted(&rows).unwrap_or(rows),
        has_header: is_markdown && !has_blank_header,
    }
}

/// Whether `|-|-|` is a row of cells in these lines, and not the rule of a Markdown table.
fn dashes_are_cells(lines: &[Line<'_>], keys: &Keys<'_>) -> bool {
    let has_dash_cell = |line: &&Line<'_>| line.text.split('|').any(|cell| cell.trim() == "-");
    keys.is_empty_word("-") || lines.iter().filter(has_dash_cell).count() > 1
}

/// Whether a line is a border such as `|---|:-:|`, `+--+--+` or `├──┼──┤`.
///
/// `|-|-|` counts as one only if it `may_be_short_rule`.
fn is_border(text: &str, may_be_short_rule: bool) -> bool {
    let text = text.trim();
    let is_border_part =
        |character: char| is_box_drawing(character) || "|+-=: ".contains(character);
    if !text.chars().all(is_border_part) {
        return false;
    }
    let is_drawn = text.contains(is_box_drawing) && text.chars().count() > 2;
    let has_stroke = ["--", "==", ":-", "-:"]
        .iter()
        .any(|stroke| text.contains(stroke));
    let is_typed = has_stroke && text.contains(['|', '+']);
    let is_short_rule = may_be_short_rule && text.contains('|') && text.contains('-');
    is_drawn || is_typed || is_short_rule
}

fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

fn without_comment(text: &str) -> &str {
    match text.split_once(" // ") {
        Some((row, _comment)) => row,
        None => text,
    }
}

/// The rows without their quotes, if every one of them is a single string.
fn all_unquoted<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let mut unquoted_rows = Vec::new();
    for row in rows {
        unquoted_rows.push(row.with_text(unquoted(row.text)?));
    }
    Some(unquoted_rows)
}

/// The inside of a line that is one string, as in a list of strings or a single column of CSV.
fn unquoted(text: &str) -> Option<&str> {
    let string = text.trim().trim_end_matches([',', ';', '+']).trim_end();
    let quote = string.chars().next()?;
    if !matches!(quote, '"' | '\'' | '`') {
        return None;
    }
    let inside = string.strip_prefix(quote)?.strip_suffix(quote)?;
    let row = inside.trim_matches('`').trim_end_matches("\\n");
    if row.contains(quote) || row.trim().is_empty() {
        return None;
    }
    Some(row)
}
