//! Tells whether a text that a player brings is a challenge, a puzzle or a board.

use super::{ReadError, read_text};
use crate::challenge::{self, CodeError};
use crate::game::Ghost;
use crate::import::{self, ParsedBoard, TextError};
use crate::puzzles::Puzzle;
use std::path::Path;

/// What a player has pasted, dropped or named in order to play it.
pub enum Playable {
    Board(Box<ParsedBoard>),
    Puzzle(Box<Puzzle>),
    /// A challenge code, or the reason why it cannot be played.
    Challenge(Result<Box<Ghost>, CodeError>),
}

impl Playable {
    /// Reads the challenge in a file, or else its first board.
    pub fn in_file(path: &Path) -> Result<Self, ReadError> {
        read_text(path, Self::in_text)
    }

    /// Reads the challenge in a pasted text, or else its first board.
    pub fn pasted(text: &str) -> Result<Self, TextError> {
        let decoded = import::decode(text.as_bytes())?;
        Self::in_text(&decoded)
    }

    fn in_text(text: &str) -> Result<Self, TextError> {
        let code_error = match challenge::find(text) {
            Ok(ghost) => return Ok(Self::Challenge(Ok(ghost.into()))),
            Err(error) => error,
        };
        // A grid of capitals can look like a damaged code, so a board that reads comes first.
        match ParsedBoard::first_in(text) {
            Ok(board) => Ok(Self::puzzle_or_board(text, board)),
            Err(board_error) if matches!(code_error, CodeError::Missing) => Err(board_error),
            Err(_) => Ok(Self::Challenge(Err(code_error))),
        }
    }

    fn puzzle_or_board(text: &str, parsed: ParsedBoard) -> Self {
        if parsed.layout.slots.is_empty()
            && let Some(puzzle) = Puzzle::with_comments_of(text, &parsed.layout.board)
        {
            return Self::Puzzle(puzzle.into());
        }
        Self::Board(parsed.into())
    }
}
