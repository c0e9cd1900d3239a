//! A game that is about to begin.

use super::{Game, Mode};
use crate::deal::{Deal, Request};
use crate::rules::Board;

#[derive(Debug, Clone, PartialEq)]
pub struct NewGame {
    pub mode: Mode,
    pub source: Source,
    /// The id of the game that this is the next board of.
    pub continues: Option<u64>,
    pub is_retry: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    /// To be dealt with a fresh seed, in place of the request's own.
    Random(Request),
    Seeded(Request),
    /// The solution is empty for a board that was written and not dealt.
    Ready(Deal),
}

impl NewGame {
    pub fn new(mode: impl Into<Mode>, source: Source) -> Self {
        Self {
            mode: mode.into(),
            source,
            continues: None,
            is_retry: false,
        }
    }

    /// The same board from the start.
    pub fn retry(game: &Game) -> Self {
        Self {
            is_retry: true,
            ..Self::written(game.mode().clone(), Board::clone(game.history().start()))
        }
    }

    pub fn written(mode: impl Into<Mode>, board: Board) -> Self {
        Self::new(
            mode,
            Source::Ready(Deal {
                board,
                solution: Vec::new(),
            }),
        )
    }
}
