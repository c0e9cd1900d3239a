//! The pairs that are open in a position. They are counted only when asked for, since that would be
//! most of the time that it takes to replay a large game.

use crate::rules::{Board, Pair};
use std::sync::OnceLock;

/// Whether a position has a move and, once somebody has asked, how many pairs are open.
#[derive(Debug, Clone)]
pub struct OpenPairs {
    any: bool,
    count: OnceLock<usize>,
}

impl OpenPairs {
    pub fn of(board: &Board) -> Self {
        Self {
            any: board.has_move(),
            count: OnceLock::new(),
        }
    }

    /// Whether the position has a move.
    pub fn any(&self) -> bool {
        self.any
    }

    /// How many pairs are open. `board` must be the one that was given to [`Self::of`].
    pub fn count(&self, board: &Board) -> usize {
        *self.count.get_or_init(|| count_open(board))
    }
}

/// The count is left out, so that asking for it does not make two equal games differ.
impl PartialEq for OpenPairs {
    fn eq(&self, other: &Self) -> bool {
        self.any == other.any
    }
}

/// Counts the open pairs. Two tiles count once, however many ways there are to take them.
fn count_open(board: &Board) -> usize {
    let moves = board.moves();
    let mut pairs = Vec::with_capacity(moves.len());
    for play in moves {
        let Pair(first, second) = play.pair;
        pairs.push([first.min(second), first.max(second)]);
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs.len()
}
