//! A player's text: making it safe to show, and cutting it to length between whole letters.
//!
//! A *letter* here is a grapheme: all the characters that a reader sees as one.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The length of the longest title.
const MOST_LETTERS: usize = 48;
/// One letter can carry any number of accents, so characters need a limit too.
const MOST_CHARACTERS: usize = 8 * MOST_LETTERS;

/// Makes a text into one line that the text shaper can take.
///
/// The shaper panics on a break between paragraphs of opposite direction, and marks that change
/// direction could disguise the text round them. So breaks become spaces, and those marks go.
pub fn one_line(text: String) -> String {
    let is_clean = !text.contains(|character| is_break(character) || changes_direction(character));
    if is_clean {
        return text;
    }
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if is_break(character) {
            line.push(' ');
        } else if !changes_direction(character) {
            line.push(character);
        }
    }
    line
}

/// A change with its sign, which is a true minus and not a hyphen.
pub fn signed(change: i32) -> String {
    format!("{change:+}").replace('-', "−")
}

/// A list of facts as it is shown. The full stops before its dots are there for speech alone.
pub fn without_inner_stops(text: String) -> String {
    if !text.contains(" · ") {
        return text;
    }
    text.replace(". · ", " · ").replace("。 · ", " · ")
}

/// Whether this is a control character, or Unicode's separator of lines or of paragraphs.
fn is_break(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

/// Whether this begins or ends an embedding, an override or an isolate of direction.
fn changes_direction(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As much of a player's text as a message or a title can show, without control characters.
pub fn excerpt(text: &str) -> String {
    let text: String = text
        .chars()
        .filter(|character| !character.is_control())
        .take(MOST_CHARACTERS)
        .collect();
    match text.grapheme_indices(true).nth(MOST_LETTERS) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}

/// What is typed or pasted as a board's name, on one line and cut to the longest title.
pub fn board_name(text: &str) -> String {
    let line = one_line(text.chars().take(MOST_CHARACTERS).collect());
    line.graphemes(true).take(MOST_LETTERS).collect()
}

/// Ends a name with an ellipsis if it is wider than `room` small letters.
pub fn shortened(name: &str, room: usize) -> String {
    let mut width = 0;
    for (start, letter) in name.grapheme_indices(true) {
        // In our fonts a capital is nearly as wide as a Chinese character.
        let is_capital = letter.starts_with(char::is_uppercase);
        width += if is_capital { 2 } else { letter.width() };
        if width > room {
            let kept = name[..start].trim_end_matches([' ', '·']);
            return format!("{kept}…");
        }
    }
    name.into()
}

/// A text without its letter case and its accents, so that a search for `foret` finds `Forêt`.
pub fn search_form(text: &str) -> String {
    let letters = text
        .nfkd()
        .filter(|&character| !is_combining_mark(character));
    letters.flat_map(char::to_lowercase).collect()
}

/// A name as it is kept and sent: one line of at most 16 letters and 64 bytes.
pub fn short_name(name: &str) -> String {
    const MOST_NAME_LETTERS: usize = 16;
    const MOST_BYTES: usize = 64;
    // A character is a byte at least, so the rest of a long text need not be cleaned.
    let name = one_line(name.chars().take(MOST_BYTES).collect());
    let mut short = String::new();
    for letter in name.graphemes(true).take(MOST_NAME_LETTERS) {
        if short.len() + letter.len() > MOST_BYTES {
            break;
        }
        short.push_str(letter);
    }
    short
}
