//! What can be wrong with board text, and the words for it. Lines count from 1 over the whole input.

use super::warning::with_advice_on_walls;
use super::{MAX_BYTES, MEBIBYTE};
use crate::i18n::{Phrase, t};
use crate::rules::{MAX_KINDS, MarkProblem, Pos, SizeError, UnknownShift};

/// A format other than board text, under the name that a message gives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Format {
    KMahjongg,
    Kyodai,
    Mah,
    #[strum(to_string = "GNOME Mahjongg")]
    Gnome,
    Tiled,
    #[strum(to_string = "XML")]
    Xml,
    #[strum(to_string = "JSON")]
    Json,
}

/// Why a text cannot be read as a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum TextError {
    /// The input is longer than [`MAX_BYTES`].
    TooLarge,
    /// The input is not text in any encoding that is read.
    NotText,
    /// A row has more cells than a board may have columns.
    TooWide { line: usize },
    /// The board has too many rows.
    TooTall { line: usize },
    /// The board has more than [`MAX_KINDS`] kinds.
    TooManyKinds { line: usize },
    /// A row is not as wide as most of the others.
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
    },
    /// A kind has an odd number of tiles.
    OddKind {
        line: usize,
        kind: String,
        count: usize,
    },
    /// A kind has an odd number of tiles, and its word may well be meant as an empty cell.
    OddEmpty { line: usize, word: String },
    /// The first line is neither a row nor, by the rules, a title.
    Title { line: usize },
    /// Brackets are nested too deeply, or in a way that no grid is.
    Brackets { line: usize },
    /// An array holds too many boards.
    TooManyBoards { line: usize, limit: usize },
    /// The `format` key names a version that only a newer game reads.
    NewerFormat { line: usize, format: String },
    /// The `shift` key names no shift rule.
    UnknownRule { line: usize, rule: UnknownShift },
    /// There is neither a tile nor a slot.
    NoTiles { line: usize },
    /// Something is wrong with the mark or the crate in a cell.
    Mark {
        line: usize,
        pos: Pos,
        problem: MarkProblem,
    },
    /// The value of the `push` key is neither yes nor no.
    NotYesOrNo { line: usize },
    /// The board has slots, where a finished board is needed.
    Unfilled { line: usize },
    /// The text begins as this format does, but does not keep to it.
    Damaged(Format),
    /// The text is XML or JSON of a sort that the game does not know.
    Unknown(Format),
    /// The cells of another game's layout do not fit on a board.
    LayoutSize(SizeError),
    /// Another game's layout has too few tiles for a pair.
    EmptyLayout,
    /// A map has more than [`MAX_KINDS`] different tiles.
    TooManyTileIds,
    /// A map has an odd number of tiles with this id.
    OddTileId { id: u32, count: usize },
}

impl From<TextError> for Phrase {
    fn from(error: TextError) -> Self {
        let (line, problem) = match error {
            TextError::TooLarge => return t!("error-too-large", limit = MAX_BYTES / MEBIBYTE),
            TextError::NotText => return t!("error-not-text"),
            TextError::Damaged(format) => return t!("error-damaged", format = format.to_string()),
            TextError::Unknown(format) => return t!("error-unknown", format = format.to_string()),
            TextError::LayoutSize(error) => return in_layout(error.into()),
            TextError::EmptyLayout => return in_layout(t!("error-no-tiles")),
            TextError::TooManyTileIds => {
                return in_layout(t!("error-kinds-limit", limit = MAX_KINDS));
            }
            TextError::OddTileId { id, count } => {
                return in_layout(t!("error-odd-kind", kind = id.to_string(), count = count));
            }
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
            TextError::OddEmpty { line, word } => {
                let advice = t!("error-odd-empty", word = word.clone());
                (line, with_advice_on_walls(&word, advice))
            }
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

fn in_layout(problem: Phrase) -> Phrase {
    t!("error-in-layout", problem = problem)
}
