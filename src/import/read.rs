//! The entry points for reading boards from text.

use super::plain::sections_in;
use super::{TextError, Warning, decode, foreign_boards};
use crate::i18n::excerpt;
use crate::rules::{Board, Layout};

/// One board of the input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParsedBoard {
    /// The value of the `name` key, or else the title above the grid.
    pub name: Option<String>,
    pub layout: Layout,
    /// The line on which its grid starts, counted from 1.
    pub line: usize,
    pub warnings: Vec<Warning>,
}

impl ParsedBoard {
    /// A board from a format that is not read line by line.
    pub(super) fn foreign(name: Option<&str>, layout: Layout) -> Self {
        let name = excerpt(name.unwrap_or_default().trim());
        Self {
            name: (!name.is_empty()).then_some(name),
            layout,
            line: 1,
            warnings: Vec::new(),
        }
    }

    /// The board as it is written, which must have no slots.
    pub fn into_board(self) -> Result<Board, TextError> {
        if self.layout.slots.is_empty() {
            Ok(self.layout.board)
        } else {
            Err(TextError::Unfilled { line: self.line })
        }
    }

    pub(super) fn with_warning(mut self, warning: Warning) -> Self {
        self.warnings.push(warning);
        self
    }

    /// The first board of a file or of the clipboard.
    pub fn first_of(bytes: &[u8]) -> Result<Self, TextError> {
        Self::first_in(&decode(bytes)?)
    }

    /// The first board of text that [`decode`] returned.
    pub fn first_in(text: &str) -> Result<Self, TextError> {
        boards_in(text)
            .next()
            .unwrap_or(Err(TextError::NoTiles { line: 1 }))
    }
}

/// The boards in text that [`decode`] returned. Text with no board yields one error.
pub fn boards_in(text: &str) -> impl Iterator<Item = Result<ParsedBoard, TextError>> {
    let foreign = foreign_boards(text);
    let sections = foreign.is_none().then(|| sections_in(text));
    let plain = sections
        .into_iter()
        .flatten()
        .flat_map(|section| match section {
            Ok(section) => section.into_boards(),
            Err(error) => vec![Err(error)],
        });
    foreign.unwrap_or_default().into_iter().chain(plain)
}

/// The first board of `text`, which must have no slots.
pub fn read_board(text: &str) -> Result<Board, TextError> {
    ParsedBoard::first_of(text.as_bytes())?.into_board()
}
