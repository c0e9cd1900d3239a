//! Is this position winnable, within these limits? Every answer is a pure function of its input.
//!
//! The solver is free to get stronger, since no deal depends on it: the dealer names [`quick`].

mod advice;
mod beam;
mod limits;
mod position;
pub mod quick;
mod special;

pub use advice::{Blunder, Hint, LastWinnable, hint, last_winnable};
pub use limits::{Cancel, Limits};

use crate::rules::{Board, Move, Shift};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// With moves that win.
    Winnable(Vec<Move>),
    /// Every way to play was ruled out.
    Unwinnable,
    /// The budget ran out first, or the search was cancelled.
    Unknown,
}

/// Decides whether a position can be won, within the usual limits.
pub fn solve(board: &Board) -> Verdict {
    solve_within(board, &Limits::default())
}

/// A short look, for one position of several.
fn glance(board: &Board, limits: &Limits) -> Verdict {
    let effort = limits.effort / 16;
    if board.plays_plainly() {
        quick::search(board, effort, &limits.cancel)
    } else {
        solve_within(board, &Limits { effort, ..limits.clone() })
    }
}

pub fn solve_within(board: &Board, limits: &Limits) -> Verdict {
    if board.is_won() {
        return Verdict::Winnable(Vec::new());
    } else if !board.plays_plainly() {
        return special::search(board, limits);
    }
    // Without a shift a longer search nearly always ends in an answer, so it is worth the wait.
    let patience = if board.shift() == Shift::None { 25 } else { 1 };
    quick::search(board, limits.effort.saturating_mul(patience), &limits.cancel)
}
