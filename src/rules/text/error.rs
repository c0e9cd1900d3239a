//! What can be wrong with board text, and the words for it. Lines count from 1 over the whole input.

use super::MAX_BYTES;
use crate::i18n::{Phrase, t};
use crate::rules::{MAX_KINDS, SizeError, UnknownShift};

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
    UnknownRule {
        line: usize,
        rule: UnknownShift,
    },
    NoTiles {
        line: usize,
    },
    /// Slots, where a finished board is needed.
    Unfilled {
        line: usize,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownKey {
    pub line: usize,
    pub key: String,
}

impl From<TextError> for Phrase {
    fn from(error: TextError) -> Self {
        let (line, problem) = match error {
            TextError::TooLarge => return t!("error-too-large", limit = MAX_BYTES >> 20),
            TextError::NotText => return t!("error-not-text"),
            TextError::TooWide { line } => (line, SizeError::TooWide.into()),
            TextError::TooTall { line } => (line, SizeError::TooTall.into()),
            TextError::TooManyKinds { line } => (line, t!("error-kinds-limit", limit = MAX_KINDS)),
            TextError::Ragged { line, found, expected } => {
                (line, t!("error-ragged", found = found, expected = expected))
            }
            TextError::OddKind { line, kind, count } => {
                (line, t!("error-odd-kind", kind = kind, count = count))
            }
            TextError::UnknownRule { line, rule } => (line, rule.into()),
            TextError::NoTiles { line } => (line, t!("error-no-tiles")),
            TextError::Unfilled { line } => (line, t!("error-unfilled")),
        };
        t!("error-at-line", line = line, problem = problem)
    }
}

impl From<UnknownKey> for Phrase {
    fn from(UnknownKey { line, key }: UnknownKey) -> Self {
        t!("error-at-line", line = line, problem = t!("warning-unknown-key", key = key))
    }
}
