//! KMahjongg's `.layout`: a header, perhaps the size, and then each layer drawn in characters.

use super::solitaire::Solitaire;
use super::{Format, ParsedBoard, TextError};

const HEADER: &str = "kmahjongg-layout-v";
/// The rows in a layer, unless a line such as `h18` says otherwise.
const USUAL_HEIGHT: i32 = 16;

/// Whether the first line that is no comment is the header.
pub fn is_layout(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| line.starts_with(HEADER))
}

pub fn read(text: &str) -> Result<ParsedBoard, TextError> {
    let damaged = || TextError::Damaged(Format::KMahjongg);
    let mut name = None;
    let mut height = USUAL_HEIGHT;
    let mut rows = Vec::new();
    for line in text.lines() {
        let content = line.trim();
        if let Some(comment) = content.strip_prefix('#') {
            name = name.or(name_in(comment));
        } else if let Some(number) = content.strip_prefix('h') {
            height = number.trim().parse().map_err(|_| damaged())?;
        } else if !content.is_empty() && !content.starts_with(char::is_alphabetic) {
            rows.push(line.as_bytes());
        }
    }
    // A file that ends within its first layer has been cut short.
    if !(1..=rows.len() as i32).contains(&height) {
        return Err(damaged());
    }
    let mut layout = Solitaire::new(Format::KMahjongg);
    layout.add_rows(rows.into_iter(), height)?;
    layout.into_shape(name)
}

fn name_in(comment: &str) -> Option<&str> {
    let (key, value) = comment.split_once(':')?;
    key.trim().eq_ignore_ascii_case("name").then_some(value)
}
