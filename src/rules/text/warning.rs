//! What was guessed or passed over in reading a board, and the words for it.

use crate::i18n::{Phrase, t};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Warning {
    UnknownKey {
        line: usize,
        key: String,
    },
    /// A mark or the `push` key, which mean nothing without `format: 2`.
    NeedsFormat {
        line: usize,
        word: String,
    },
    /// The word is read as an empty cell.
    TakenAsEmpty {
        line: usize,
        word: String,
    },
    /// The word is read as a kind, though it often means an empty cell.
    MayBeEmpty {
        line: usize,
        word: String,
    },
    /// The word is read as a kind, though it looks like layout.
    OddWord {
        line: usize,
        word: String,
    },
    /// Numbers or letters that count the columns or rows, or state the size, are left out.
    Labels {
        line: usize,
    },
    /// The same, but read as tiles, since the board pairs off with them.
    MayBeLabels {
        line: usize,
    },
    /// The size line has been reached, and more follows.
    RestIgnored {
        line: usize,
    },
    /// A list with no rows inside it.
    OneRow {
        line: usize,
    },
    /// `---` may have been meant as three empty cells.
    Divider {
        line: usize,
    },
}

impl From<Warning> for Phrase {
    fn from(warning: Warning) -> Self {
        let (line, problem) = match warning {
            Warning::UnknownKey { line, key } => (line, t!("warning-unknown-key", key = key)),
            Warning::NeedsFormat { line, word } => (line, t!("warning-needs-format", word = word)),
            Warning::TakenAsEmpty { line, word } => {
                (line, t!("warning-taken-as-empty", word = word))
            }
            Warning::MayBeEmpty { line, word } => (line, t!("warning-may-be-empty", word = word)),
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
