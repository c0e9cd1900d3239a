//! Kyodai's `.lay`: a header, the name, and a digit for each half tile of five layers.

use super::solitaire::Solitaire;
use super::{Format, ParsedBoard, TextError};

const WIDTH: usize = 34;
const HEIGHT: usize = 20;

/// Whether the first line is a header such as `Kyodai 6.0`.
pub fn is_layout(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let Some(version) = first_line.strip_prefix("Kyodai ") else {
        return false;
    };
    version.contains('.') && version.trim().parse::<f32>().is_ok()
}

pub fn read(text: &str) -> Result<ParsedBoard, TextError> {
    let mut lines = text.trim_start().lines().skip(1);
    let mut name_line = lines.next().unwrap_or_default();
    if name_line.trim().is_empty() {
        name_line = lines.clone().find(|line| is_name(line)).unwrap_or_default();
    }
    let name_without_category = name_line.split("::").next();

    let digit_lines = lines.filter(|line| !is_name(line));
    let digits: Vec<u8> = digit_lines.flat_map(|line| line.trim().bytes()).collect();
    if digits.len() < WIDTH * HEIGHT {
        return Err(TextError::Damaged(Format::Kyodai));
    }
    let mut layout = Solitaire::new(Format::Kyodai);
    layout.add_rows(digits.chunks(WIDTH), HEIGHT as i32)?;
    layout.into_shape(name_without_category)
}

fn is_name(line: &str) -> bool {
    !line.trim().bytes().all(|byte| byte.is_ascii_digit())
}
