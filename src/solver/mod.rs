//! Decides whether a position can be won. Every answer is a pure function of its input.
//!
//! Start with [`solve`], which gives a [`Verdict`]:
//!
//! ```
//! use lianliankan::import::read_board;
//! use lianliankan::solver::{Verdict, solve};
//!
//! let board = read_board("1 1 2 2 3 3").unwrap();
//! let Verdict::Winnable(moves) = solve(&board) else {
//!     panic!("twins that touch can always be taken");
//! };
//! assert!(board.is_won_by(&moves));
//!
//! // The ones and twos stand crosswise, so a line would need three turns.
//! let crossed = read_board("1 2 3 3\n2 1 # #").unwrap();
//! assert_eq!(solve(&crossed), Verdict::Unwinnable);
//! ```
//!
//! [`solve_within`] does the same within [`Limits`] of the caller's choice, and is the place to start
//! reading. [`hint`] and [`last_winnable`] turn verdicts into advice for a player.
//!
//! | Where | What |
//! |---|---|
//! | [`quick`] | The first stage, for plain boards |
//! | `deep` | The second stage, in which `beam` and `sweep` take turns to grow a `tree` of positions |
//! | `learning` | Whole games that learn from one another, which take turns with those under a shift |
//! | `shifting`, `special` | The two sorts of `position` that the deep search works on |
//! | `long_game` | Whole games, which go before the deep search on a large special board |
//! | `hopeless` | Special positions that are lost at a glance |
//! | `deadlock` | Why a still board is lost |
//! | `stranded` | The tiles that no game can take |
//!
//! A seed's board depends on every step of [`quick`], which the dealer calls by name. The rest is
//! free to get stronger. `docs/solver.md` describes the methods.

mod advice;
mod beam;
mod deadlock;
mod deep;
mod hopeless;
mod learning;
mod limits;
mod long_game;
mod position;
pub mod quick;
mod shifting;
mod special;
mod stranded;
mod sweep;
mod tree;

pub use advice::{Blunder, Hint, LastWinnable, hint, last_winnable};
pub use deadlock::deadlock;
pub use limits::{Cancel, Limits};
pub use stranded::never_taken;

use crate::rules::{Board, Move, Shift};

/// Under most shifts, the deep search is the better one once the quick search has spent this much.
const QUICK_EFFORT: u64 = 1_500_000;
/// The quick search was tuned for tiles that fall, and keeps the lead there for longer.
const FALLING_EFFORT: u64 = 15_000_000;
/// A glance has one part in so many of the effort.
const GLANCES_PER_SEARCH: u64 = 16;

/// The solver's answer to whether a position can be won.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win.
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

/// Decides whether a position can be won, within the given limits.
pub fn solve_within(board: &Board, limits: &Limits) -> Verdict {
    if board.is_won() {
        return Verdict::Winnable(Vec::new());
    }
    if !board.plays_plainly() {
        return special::search(board, limits);
    }
    let verdict = quick::search(board, quick_effort(board, limits.effort), &limits.cancel);
    if verdict == Verdict::Unknown && board.shift() != Shift::None {
        return shifting::search(board, limits);
    }
    verdict
}

/// Searches with a small part of the effort, for a caller that has several positions to look at.
pub fn glance(board: &Board, limits: &Limits) -> Verdict {
    let limits = limits.scaled(1, GLANCES_PER_SEARCH);
    if board.plays_plainly() {
        quick::search(board, limits.effort, &limits.cancel)
    } else {
        solve_within(board, &limits)
    }
}

/// How much of `effort` the quick search gets.
fn quick_effort(board: &Board, effort: u64) -> u64 {
    match board.shift() {
        // Without a shift it is the best search there is, and nearly always ends in an answer.
        Shift::None => effort / 3 * 2,
        Shift::Down | Shift::Up => FALLING_EFFORT.min(effort / 4),
        _ => {
            let wanted = QUICK_EFFORT.max(quick::first_games(board));
            wanted.min(effort / 4)
        }
    }
}
