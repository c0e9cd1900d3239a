//! A player's text: making it safe to show, and cutting it to length between whole characters.

use unicode_segmentation::UnicodeSegmentation;

/// One line that the text shaper can take. It panics on a break between paragraphs of opposite
/// direction, and marks that change direction could disguise the text round them.
pub fn one_line(text: String) -> String {
    let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let is_direction = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(|c| is_break(c) || is_direction(c)) {
        return text;
    }
    text.chars()
        .filter(|&c| !is_direction(c))
        .map(|c| if is_break(c) { ' ' } else { c })
        .collect()
}

/// As much of a player's text as a message or a title can show, without control characters.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 48;
    /// One character can carry any number of accents.
    const MOST_CODE_POINTS: usize = 8 * MOST;
    let text: String = text
        .chars()
        .filter(|c| !c.is_control())
        .take(MOST_CODE_POINTS)
        .collect();
    match text.grapheme_indices(true).nth(MOST) {
        Some((at, _)) => format!("{}…", &text[..at]),
        None => text,
    }
}

/// Ends a name with an ellipsis if it is wider than `room` small letters. Wide ones count double.
pub fn shortened(name: &str, room: usize) -> String {
    let mut width = 0;
    let mut overflows = |(_, letter): &(usize, &str)| {
        let is_wide =
            letter.starts_with(|first: char| first.len_utf8() > 2 || first.is_uppercase());
        width += 1 + usize::from(is_wide);
        width > room
    };
    name.grapheme_indices(true)
        .find(&mut overflows)
        .map_or_else(
            || name.into(),
            |(at, _)| format!("{}…", name[..at].trim_end_matches([' ', '·'])),
        )
}

/// A name as it is kept and sent: one line of at most 16 characters, and 64 bytes.
pub fn short_name(name: &str) -> String {
    let name = one_line(name.chars().take(64).collect());
    name.grapheme_indices(true)
        .take(16)
        .take_while(|(at, letter)| at + letter.len() <= 64)
        .map(|(_, letter)| letter)
        .collect()
}
