//! A position's open moves, each with a proof of whether it keeps the board winnable.

use super::Prover;
use crate::rules::{Board, Kind, Move, Pair};

/// The most tiles that a puzzle has.
pub const MOST_TILES: usize = 48;

/// An open move, and the verdict on it.
#[derive(Debug, Clone)]
pub struct Choice {
    pub play: Move,
    pub kind: Kind,
    /// The position after the move.
    pub after: Board,
    pub is_right: bool,
    obscurity: Obscurity,
}

/// How hard a move is to notice. A line is seen before a push, and then the straighter and the shorter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Obscurity {
    is_push: bool,
    turns: u8,
    distance: u8,
}

impl Obscurity {
    pub fn of(play: Move, board: &Board) -> Self {
        let Pair(first, second) = play.pair;
        Self {
            is_push: play.push.is_some(),
            turns: board.path(play).map_or(0, |path| path.turns()),
            distance: first.distance(second),
        }
    }
}

/// Every open move of a position, the most obvious first.
#[derive(Debug, Clone)]
pub struct Choices {
    pub all: Vec<Choice>,
}

impl Choices {
    /// Returns `None` if a move is left undecided.
    pub fn of(board: &Board, prover: &Prover) -> Option<Self> {
        let mut all = Vec::new();
        for play in board.moves() {
            let mut after = board.clone();
            let taken = after.take(play).ok()?;
            all.push(Choice {
                play,
                kind: taken.kind,
                is_right: prover.is_winnable(&after)?,
                after,
                obscurity: Obscurity::of(play, board),
            });
        }
        all.sort_by_key(|choice| choice.obscurity);
        Some(Self { all })
    }

    pub fn right(&self) -> impl Iterator<Item = &Choice> {
        self.all.iter().filter(|choice| choice.is_right)
    }

    /// The most obvious of the right moves.
    pub fn first_right(&self) -> Option<&Choice> {
        self.right().next()
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Choice> {
        self.all.iter().filter(|choice| !choice.is_right)
    }

    /// Whether the position is a puzzle: small, winnable, and with no more right moves than wrong ones.
    pub fn is_puzzle(&self) -> bool {
        let Some(right) = self.first_right() else {
            return false;
        };
        let pairs = right.after.pairs_left() + 1;
        2 * pairs <= MOST_TILES && self.right().count() <= self.wrong().count()
    }

    /// Whether the most obvious move loses, and so does any that is as obvious.
    pub fn is_obvious_move_wrong(&self) -> bool {
        let Some(obvious) = self.all.first() else {
            return false;
        };
        self.right()
            .all(|right| right.obscurity > obvious.obscurity)
    }
}
