//! Guesses what stands between the cells of a row, and splits a line into words by it.

use super::marks;
use super::table::{Line, bare};
use std::cmp::Reverse;
use unicode_segmentation::UnicodeSegmentation;

/// No line is split into more words than this, so that an enormous one is refused at once.
const MOST_WORDS: usize = 1024;
/// Room for the words of most rows, which saves growing the list.
const USUAL_WORDS: usize = 32;

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    /// One byte, as in CSV. Two of them in a row have a blank cell between them.
    Delimiter(u8),
    /// Pipes stand between the cells, and perhaps on either side of each row.
    Pipes { has_left: bool, has_right: bool },
    /// Any run of spaces and tabs.
    Spaces,
    /// Each character is a cell.
    Nothing,
}

impl Separator {
    /// The separator that the lines most likely use.
    pub fn likeliest(lines: &[Line<'_>]) -> Self {
        Self::candidates(lines)[0]
    }

    /// The separators that the lines may be using, the likeliest first. There is at least one.
    pub fn candidates(lines: &[Line<'_>]) -> Vec<Self> {
        if let Some(pipes) = pipes_in(lines) {
            return vec![pipes];
        }
        let mut candidates = delimiters_in(lines);
        if occurs_inside(lines, b' ') || occurs_inside(lines, b'\t') {
            candidates.push(Self::Spaces);
        }
        if !candidates.is_empty() {
            return candidates;
        }

        // Each line is now either a row of single characters, or the one cell of a single column.
        if filled_rows(lines).any(marks::is_marked) {
            return vec![Self::Spaces];
        }
        // The game writes a single column with kinds past 9 in this way.
        let may_be_numbers = lines.iter().all(|line| line.text.trim().len() <= 2);
        if may_be_numbers {
            return vec![Self::Nothing, Self::Spaces];
        }
        vec![Self::Nothing]
    }

    /// Splits a line into its words.
    pub fn split(self, text: &str) -> Vec<&str> {
        match self {
            Self::Nothing => bare(text).graphemes(true).take(MOST_WORDS).collect(),
            Self::Pipes {
                has_left,
                has_right,
            } => split_at_pipes(text, has_left, has_right),
            Self::Delimiter(_) | Self::Spaces => self.split_outside_quotes(text),
        }
    }

    /// Splits a line, and keeps quoted cells whole. Unlike a CSV reader, it allows spaces before a quote.
    fn split_outside_quotes(self, text: &str) -> Vec<&str> {
        let mut words = Vec::with_capacity(USUAL_WORDS);
        let mut word_start = 0;
        let mut is_quoted = false;
        for (i, byte) in text.bytes().enumerate() {
            if byte == b'"' {
                is_quoted = !is_quoted;
            } else if !is_quoted && self.ends_word(byte) {
                self.add_word(&text[word_start..i], &mut words);
                word_start = i + 1;
                if words.len() == MOST_WORDS {
                    return words;
                }
            }
        }
        self.add_word(&text[word_start..], &mut words);
        words
    }

    fn ends_word(self, byte: u8) -> bool {
        match self {
            Self::Delimiter(delimiter) => byte == delimiter,
            _ => byte == b' ' || byte == b'\t',
        }
    }

    /// Adds what stood between two separators to `words`, without spaces or quotes round it.
    fn add_word<'a>(self, text: &'a str, words: &mut Vec<&'a str>) {
        // A run of spaces is one separator, with no blank cells in it.
        if text.is_empty() && self == Self::Spaces {
            return;
        }
        let word = text.trim_ascii();
        match between_quotes(word, '"') {
            Some(inside) => words.push(inside.trim_ascii()),
            None => words.push(word),
        }
    }
}

/// The inside of a word that begins and ends with `quote`.
pub fn between_quotes(word: &str, quote: char) -> Option<&str> {
    word.strip_prefix(quote)?.strip_suffix(quote)
}

fn split_at_pipes(text: &str, has_left: bool, has_right: bool) -> Vec<&str> {
    let mut text = bare(text);
    if has_left {
        text = text.strip_prefix('|').unwrap_or(text);
    }
    if has_right {
        text = text.strip_suffix('|').unwrap_or(text);
    }
    if text.contains('|') {
        return Separator::Delimiter(b'|').split(text);
    }
    if text.trim().is_empty() {
        return vec![""];
    }
    // The pipes were only a frame, and what is inside has a separator of its own.
    let inside = Line { number: 0, text };
    Separator::likeliest(&[inside]).split(text)
}

/// The [`bare`] text of each line that is not blank.
fn filled_rows<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = &'a str> {
    let rows = lines.iter().map(|line| bare(line.text));
    rows.filter(|row| !row.is_empty())
}

/// The pipes that the lines use, if most have some. A title above the rows need have none.
fn pipes_in(lines: &[Line<'_>]) -> Option<Separator> {
    let piped_rows = || filled_rows(lines).filter(|row| row.contains('|'));
    if 2 * piped_rows().count() <= filled_rows(lines).count() {
        return None;
    }
    Some(Separator::Pipes {
        has_left: piped_rows().all(|row| row.starts_with('|')),
        has_right: piped_rows().all(|row| row.ends_with('|')),
    })
}

/// The delimiters that the lines use. The one that is on the most lines comes first.
fn delimiters_in(lines: &[Line<'_>]) -> Vec<Separator> {
    let mut delimiters = Vec::new();
    if tabs_separate_cells(lines) {
        delimiters.push(b'\t');
    }
    for delimiter in [b';', b','] {
        if occurs_inside(lines, delimiter) {
            delimiters.push(delimiter);
        }
    }
    delimiters.sort_by_cached_key(|&delimiter| Reverse(count_lines_with(lines, delimiter)));
    delimiters.into_iter().map(Separator::Delimiter).collect()
}

/// Whether tabs stand between cells, and do not merely indent the lines.
fn tabs_separate_cells(lines: &[Line<'_>]) -> bool {
    if occurs_inside(lines, b'\t') {
        return true;
    }
    // A tab at the start of only some lines follows a blank first cell.
    let starts_with_tab = |line: &Line<'_>| line.text.starts_with('\t');
    let only_some = lines.iter().any(starts_with_tab) && !lines.iter().all(starts_with_tab);
    only_some && !occurs_inside(lines, b' ')
}

/// Whether any line has this byte, leaving aside the white space at its ends.
fn occurs_inside(lines: &[Line<'_>], byte: u8) -> bool {
    lines
        .iter()
        .any(|line| line.text.trim().as_bytes().contains(&byte))
}

fn count_lines_with(lines: &[Line<'_>], byte: u8) -> usize {
    lines
        .iter()
        .filter(|line| line.text.as_bytes().contains(&byte))
        .count()
}
