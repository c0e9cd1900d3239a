//! Is this position winnable, within these limits? Every answer is a pure function of its input.
//!
//! The solver is free to get stronger, since no deal depends on it: the dealer names [`quick`].

mod advice;
mod beam;
mod deep;
mod limits;
mod position;
pub mod quick;
mod shifting;
mod special;
mod stranded;
mod sweep;
mod tree;

pub use advice::{Blunder, Hint, LastWinnable, hint, last_winnable};
pub use limits::{Cancel, Limits};
pub use stranded::never_taken;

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

/// Past this the deep search is the better one, under a shift.
const FIRST_EFFORT: u64 = 1_500_000;

/// Decides whether a position can be won, within the usual limits.
pub fn solve(board: &Board) -> Verdict {
    solve_within(board, &Limits::default())
}

/// A short look, for one position of several.
pub fn glance(board: &Board, limits: &Limits) -> Verdict {
    let effort = limits.effort / 16;
    if board.plays_plainly() {
        quick::search(board, effort, &limits.cancel)
    } else {
        solve_within(
            board,
            &Limits {
                effort,
                ..limits.clone()
            },
        )
    }
}

pub fn solve_within(board: &Board, limits: &Limits) -> Verdict {
    if board.is_won() {
        return Verdict::Winnable(Vec::new());
    } else if !board.plays_plainly() {
        return special::search(board, limits);
    }
    // Without a shift the quick search is the best there is, and nearly always ends in an answer. It
    // was tuned for tiles that fall, and keeps the lead there for longer.
    let first = match board.shift() {
        Shift::None => limits.effort / 3 * 2,
        Shift::Down | Shift::Up => limits.effort / 36,
        _ => FIRST_EFFORT
            .max(quick::first_games(board))
            .min(limits.effort / 4),
    };
    match quick::search(board, first, &limits.cancel) {
        Verdict::Unknown if board.shift() != Shift::None => shifting::search(board, limits),
        verdict => verdict,
    }
}
