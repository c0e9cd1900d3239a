//! The pairs that are open in a position. They are counted only when asked for, since that would be
//! most of the time that it takes to replay a large game.

use crate::rules::Board;
use std::sync::OnceLock;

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

    pub fn any(&self) -> bool {
        self.any
    }

    /// `board` is the one that this was made of.
    pub fn count(&self, board: &Board) -> usize {
        *self.count.get_or_init(|| count_open(board))
    }
}

impl PartialEq for OpenPairs {
    fn eq(&self, other: &Self) -> bool {
        self.any == other.any
    }
}

/// Two tiles count once, however many ways there are to take them.
fn count_open(board: &Board) -> usize {
    let mut pairs: Vec<_> = board
        .moves()
        .iter()
        .map(|it| (it.pair.0.min(it.pair.1), it.pair.0.max(it.pair.1)))
        .collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs.len()
}
