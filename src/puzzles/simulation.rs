//! Model players of several strengths, against whom the ratings are checked.
//!
//! They know nothing of deadlocks, themes or ratings. Before each move, a player imagines a few
//! random games after each open move, and takes the one whose best game went furthest.

use super::choices::Obscurity;
use crate::rules::Board;
use crate::solver::quick::Rng;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use std::cmp::Reverse;

#[derive(Debug, Clone, Copy)]
pub struct ModelPlayer {
    /// How many games are imagined after each open move.
    pub tries: usize,
    /// How many moves of such a game can be kept in mind.
    pub foresight: usize,
}

impl ModelPlayer {
    /// The players, the weakest first.
    pub const ALL: [Self; 5] = [
        Self::new(0, 0),
        Self::new(1, 2),
        Self::new(2, 4),
        Self::new(4, 8),
        Self::new(12, 14),
    ];

    const fn new(tries: usize, foresight: usize) -> Self {
        Self { tries, foresight }
    }

    /// Plays a board once, and returns whether that won it.
    pub fn solves(self, board: &Board, rng: &mut Rng) -> bool {
        let mut board = board.clone();
        while let Some(after) = self.choose(&board, rng) {
            board = after;
        }
        board.is_won()
    }

    /// The position after the move that looks best. Half the time, the more obvious wins a tie.
    fn choose(self, board: &Board, rng: &mut Rng) -> Option<Board> {
        let mut moves = board.moves();
        moves.shuffle(rng);
        if rng.random() {
            moves.sort_by_key(|&play| Obscurity::of(play, board));
        }
        let mut options = Vec::new();
        for play in moves {
            let mut after = board.clone();
            after.take(play).ok()?;
            options.push(after);
        }
        options.into_iter().min_by_key(|after| {
            let lengths = (0..self.tries).map(|_| self.imagine(after.clone(), rng));
            Reverse(lengths.max())
        })
    }

    /// How many moves a random game lasts, as far as can be kept in mind.
    fn imagine(self, mut board: Board, rng: &mut Rng) -> usize {
        for length in 0..self.foresight {
            if board.is_won() {
                break;
            }
            let Some(&play) = board.moves().choose(rng) else {
                return length;
            };
            _ = board.take(play);
        }
        self.foresight
    }
}
