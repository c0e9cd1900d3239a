//! What a player pastes, drops or names to play: a challenge, or else a board.

use super::{ReadError, read_text};
use crate::challenge::{self, CodeError};
use crate::game::Ghost;
use crate::rules::text::{self, ParsedBoard, TextError};
use std::path::Path;

pub enum Playable {
    Board(Box<ParsedBoard>),
    Challenge(Result<Box<Ghost>, CodeError>),
}

impl Playable {
    pub fn in_file(path: &Path) -> Result<Self, ReadError> {
        read_text(path, Self::in_text)
    }

    pub fn pasted(text: &str) -> Result<Self, TextError> {
        Self::in_text(&text::decode(text.as_bytes())?)
    }

    /// A grid of capitals can look like a damaged code, so a board that reads comes before that.
    fn in_text(text: &str) -> Result<Self, TextError> {
        match (challenge::find(text), || {
            ParsedBoard::first_in(text).map(|board| Self::Board(board.into()))
        }) {
            (Ok(ghost), _) => Ok(Self::Challenge(Ok(ghost.into()))),
            (Err(CodeError::Missing), board) => board(),
            (Err(error), board) => board().or(Ok(Self::Challenge(Err(error)))),
        }
    }
}
