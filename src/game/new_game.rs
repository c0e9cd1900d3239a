//! A game that is about to begin.

use super::{Game, Mode};
use crate::deal::{Deal, Request};
use crate::rules::{Board, Move};

/// All that is needed to begin a game, whose board may still have to be dealt.
#[derive(Debug, Clone, PartialEq)]
pub struct NewGame {
    pub mode: Mode,
    pub source: Source,
    /// The id of the game that this is the next board of.
    pub continues: Option<u64>,
    /// Whether the player has seen this board before.
    pub is_retry: bool,
}

/// Where the board of a new game comes from.
#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    /// The board is to be dealt with a fresh seed, in place of the request's own.
    Random(Request),
    /// The same, and dealt again until every special tile on it matters.
    Level(Request),
    /// The board is to be dealt with the request's own seed.
    Seeded(Request),
    /// The board needs no dealing. Its solution is empty if it was written and not dealt.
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

    /// Another try at the board of `game`, from the start.
    pub fn retry(game: &Game) -> Self {
        let board = Board::clone(game.history().start());
        Self {
            is_retry: true,
            ..Self::written(game.mode().clone(), board)
        }
    }

    /// A game on a board whose tiles are already in place.
    pub fn written(mode: impl Into<Mode>, board: Board) -> Self {
        Self::proved(mode, board, Vec::new())
    }

    /// The same, with moves that win it.
    pub fn proved(mode: impl Into<Mode>, board: Board, solution: Vec<Move>) -> Self {
        Self::new(mode, Source::Ready(Deal { board, solution }))
    }
}
