//! The many ways to write one word, and the words that often mean an empty cell.

use super::separator::between_quotes;
use std::sync::LazyLock;

/// Words that are taken for an empty cell, on a board that has no other.
pub const LIKELY_EMPTY: [&str; 4] = ["-", "_", "*", "-1"];

/// More words that other games use for an empty cell. These are never taken for one unasked.
const POSSIBLY_EMPTY: [&str; 16] = [
    "--", "__", "..", "·", "—", "–", "□", "⬜", "⬛", "null", "none", "nil", "empty", "blank",
    "0x00", "空",
];

/// This character only asks for the emoji before it to be in colour.
const VARIATION_SELECTOR: char = '\u{fe0f}';

/// Whether other games use this word for an empty cell.
pub fn often_means_empty(word: &str) -> bool {
    let mut known_words = LIKELY_EMPTY.iter().chain(&POSSIBLY_EMPTY);
    known_words.any(|known| word.eq_ignore_ascii_case(known))
}

/// The one spelling of a word: `007`, `7.0`, `7E+00` and `'7'` are all `7`.
pub fn normalise(word: &str) -> &str {
    let unquoted = between_quotes(word, '\'').map_or(word, str::trim);
    let word = unquoted.trim_end_matches(VARIATION_SELECTOR);
    if let Some(number) = without_exponent(word) {
        return number;
    }
    without_spare_zeros(word).unwrap_or(word)
}

/// The digits of a small whole number that a spreadsheet has written as `1.2E+01`.
fn without_exponent(word: &str) -> Option<&'static str> {
    // Words are borrowed, and these digits are not in the input to borrow from.
    static NUMBERS: LazyLock<Vec<String>> =
        LazyLock::new(|| (0..1000).map(|number: u16| number.to_string()).collect());

    let (before_plus, _) = word.split_once('+')?;
    if !before_plus.ends_with(['e', 'E']) {
        return None;
    }
    let number: f64 = word.parse().ok()?;
    let is_whole = number >= 0.0 && number.fract() == 0.0;
    if !is_whole {
        return None;
    }
    NUMBERS.get(number as usize).map(String::as_str)
}

/// A whole number without zeros at its start or after its point. `None` for any other word.
fn without_spare_zeros(word: &str) -> Option<&str> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let digits = whole.trim_start_matches('-');
    let is_whole_number = !whole.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && fraction.bytes().all(|byte| byte == b'0');
    if !is_whole_number {
        return None;
    }
    match whole.trim_start_matches('0') {
        "" => Some("0"),
        number => Some(number),
    }
}
