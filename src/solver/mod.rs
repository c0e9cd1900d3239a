//! Is this position winnable, within these limits? Every answer is a pure function of its input.
//!
//! The solver is free to get stronger, since no deal depends on it: the dealer names [`quick`].

mod advice;
mod limits;
pub mod quick;

pub use advice::{Blunder, Hint, LastWinnable, hint, last_winnable};
pub use limits::{Cancel, Limits};

use crate::rules::{Board, Pair, Shift};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// With moves that clear the board.
    Winnable(Vec<Pair>),
    /// Every way to play was ruled out.
    Unwinnable,
    /// The budget ran out first, or the search was cancelled.
    Unknown,
}

/// Decides whether a position can be won, within the usual limits.
pub fn solve(board: &Board) -> Verdict {
    solve_within(board, &Limits::default())
}

pub fn solve_within(board: &Board, limits: &Limits) -> Verdict {
    // Without a shift a longer search nearly always ends in an answer, so it is worth the wait.
    let patience = if board.shift() == Shift::None { 25 } else { 1 };
    quick::search(board, limits.effort.saturating_mul(patience), &limits.cancel)
}
