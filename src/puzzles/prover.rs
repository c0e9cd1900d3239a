//! Proves positions won or lost, for those who ask about very many.

use super::ahead::moves_that_matter;
use crate::rules::Board;
use crate::solver::{Limits, Verdict, quick, solve_within};
use rustc_hash::FxHashSet;

/// What a brief prover spends on a plain board, and how many positions of any other it looks at.
const BRIEF_EFFORT: u64 = 400_000;
const BRIEF_POSITIONS: usize = 600;

pub struct Prover {
    pub limits: Limits,
    is_brief: bool,
}

impl Prover {
    /// Asks the solver.
    pub fn new(limits: &Limits) -> Self {
        Self {
            limits: limits.clone(),
            is_brief: false,
        }
    }

    /// Gives up early, and uses only searches that never change. So a seed's puzzles stay the same
    /// when the solver gets stronger.
    pub fn brief() -> Self {
        Self {
            limits: Limits::default(),
            is_brief: true,
        }
    }

    /// Whether a position can be won, or `None` if that is left undecided.
    pub fn is_winnable(&self, board: &Board) -> Option<bool> {
        let verdict = if !self.is_brief {
            solve_within(board, &self.limits)
        } else if board.plays_plainly() && !board.is_won() {
            quick::search(board, BRIEF_EFFORT, &self.limits.cancel)
        } else {
            return try_every_order(board, &mut FxHashSet::default());
        };
        match verdict {
            Verdict::Winnable(_) => Some(true),
            Verdict::Unwinnable => Some(false),
            Verdict::Unknown => None,
        }
    }
}

/// Looks for a win that passes through no position that has been `seen`.
fn try_every_order(board: &Board, seen: &mut FxHashSet<u64>) -> Option<bool> {
    if board.is_won() {
        return Some(true);
    }
    if seen.len() > BRIEF_POSITIONS {
        return None;
    }
    for play in moves_that_matter(board) {
        let mut after = board.clone();
        after.take(play).ok()?;
        if seen.insert(after.search_key()) && try_every_order(&after, seen)? {
            return Some(true);
        }
    }
    Some(false)
}
