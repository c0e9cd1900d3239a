//! What can be wrong with board text, and the words for it. Lines count from 1 over the whole input.

use super::{MAX_BYTES, MarkProblem};
use crate::i18n::{Phrase, t};
use crate::rules::{MAX_KINDS, Pos, SizeError, UnknownShift};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum TextError {
    TooLarge,
    NotText,
    TooWide {
        line: usize,
    },
    TooTall {
        line: usize,
    },
    TooManyKinds {
        line: usize,
    },
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
    },
    OddKind {
        line: usize,
        kind: String,
        count: usize,
    },
    /// An odd kind that may well be meant as an empty cell.
    OddEmpty {
        line: usize,
        word: String,
    },
    /// A first line that is neither a row nor, by the rules, a title.
    Title {
        line: usize,
    },
    Brackets {
        line: usize,
    },
    TooManyBoards {
        line: usize,
        limit: usize,
    },
    NewerFormat {
        line: usize,
        format: String,
    },
    UnknownRule {
        line: usize,
        rule: UnknownShift,
    },
    NoTiles {
        line: usize,
    },
    Mark {
        line: usize,
        pos: Pos,
        problem: MarkProblem,
    },
    NotYesOrNo {
        line: usize,
    },
    /// Slots, where a finished board is needed.
    Unfilled {
        line: usize,
    },
}

impl From<TextError> for Phrase {
    fn from(error: TextError) -> Self {
        let (line, problem) = match error {
            TextError::TooLarge => return t!("error-too-large", limit = MAX_BYTES >> 20),
            TextError::NotText => return t!("error-not-text"),
            TextError::TooWide { line } => (line, SizeError::TooWide.into()),
            TextError::TooTall { line } => (line, SizeError::TooTall.into()),
            TextError::TooManyKinds { line } => (line, t!("error-kinds-limit", limit = MAX_KINDS)),
            TextError::Ragged {
                line,
                found,
                expected,
            } => (line, t!("error-ragged", found = found, expected = expected)),
            TextError::OddKind { line, kind, count } => {
                (line, t!("error-odd-kind", kind = kind, count = count))
            }
            TextError::OddEmpty { line, word } => (line, t!("error-odd-empty", word = word)),
            TextError::Title { line } => (line, t!("error-title")),
            TextError::Brackets { line } => (line, t!("error-brackets")),
            TextError::TooManyBoards { line, limit } => {
                (line, t!("error-too-many-boards", limit = limit))
            }
            TextError::NewerFormat { line, format } => {
                (line, t!("error-newer-format", format = format))
            }
            TextError::UnknownRule { line, rule } => (line, rule.into()),
            TextError::Mark { line, pos, problem } => (line, problem.at(pos)),
            TextError::NotYesOrNo { line } => (line, t!("error-push-value")),
            TextError::NoTiles { line } => (line, t!("error-no-tiles")),
            TextError::Unfilled { line } => (line, t!("error-unfilled")),
        };
        t!("error-at-line", line = line, problem = problem)
    }
}
