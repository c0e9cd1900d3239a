//! What was guessed or passed over in reading a board, and the words for it.

use crate::i18n::{Phrase, t};

/// A guess that was made in reading a board, and that could be wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Warning {
    /// A `key: value` line is skipped, because the format has no such key.
    UnknownKey { line: usize, key: String },
    /// A mark or the `push` key has no effect, because the text lacks `format: 2`.
    NeedsFormat { line: usize, word: String },
    /// The word is read as an empty cell.
    TakenAsEmpty { line: usize, word: String },
    /// The word is read as a kind, though it often means an empty cell.
    MayBeEmpty { line: usize, word: String },
    /// The word is read as a kind, though it looks like layout.
    OddWord { line: usize, word: String },
    /// Numbers or letters that count the columns or rows, or state the size, are left out.
    Labels { line: usize },
    /// What looks like labels is read as tiles, because the board pairs off with them.
    MayBeLabels { line: usize },
    /// Lines are left out, because they come after as many rows as the size line gives.
    RestIgnored { line: usize },
    /// A list with no rows inside it is read as a single row.
    OneRow { line: usize },
    /// `---` is read as the start of another board, though it may be meant as three empty cells.
    Divider { line: usize },
    /// Another game's layout has an odd number of cells, so its last is left out.
    OddCells { count: usize },
    /// Of this many lists of cells, the longest is taken.
    SeveralLists { count: usize },
}

impl From<Warning> for Phrase {
    fn from(warning: Warning) -> Self {
        let (line, problem) = match warning {
            Warning::OddCells { count } => return t!("warning-odd-cells", count = count),
            Warning::SeveralLists { count } => return t!("warning-several-lists", count = count),
            Warning::UnknownKey { line, key } => (line, t!("warning-unknown-key", key = key)),
            Warning::NeedsFormat { line, word } => (line, t!("warning-needs-format", word = word)),
            Warning::TakenAsEmpty { line, word } => {
                let advice = t!("warning-taken-as-empty", word = word.clone());
                (line, with_advice_on_walls(&word, advice))
            }
            Warning::MayBeEmpty { line, word } => {
                let advice = t!("warning-may-be-empty", word = word.clone());
                (line, with_advice_on_walls(&word, advice))
            }
            Warning::OddWord { line, word } => (line, t!("warning-odd-word", word = word)),
            Warning::Labels { line } => (line, t!("warning-labels")),
            Warning::MayBeLabels { line } => (line, t!("warning-may-be-labels")),
            Warning::RestIgnored { line } => (line, t!("warning-rest-ignored")),
            Warning::OneRow { line } => (line, t!("warning-one-row")),
            Warning::Divider { line } => (line, t!("warning-divider")),
        };
        t!("error-at-line", line = line, problem = problem)
    }
}

/// Adds how to write a wall to the advice on a word, if other games use that word for one.
pub(super) fn with_advice_on_walls(word: &str, advice: Phrase) -> Phrase {
    if matches!(word, "x" | "X" | "*") {
        t!("warning-or-wall", advice = advice)
    } else {
        advice
    }
}
