//! The search for a win that plays whole games, and learns from the longest which tiles to pair.
//!
//! It is Rosin's nested rollout policy adaptation (IJCAI 2011). A beam forgets an early idea that pays
//! only much later; a policy keeps it, and varies the rest of the game around it.

mod lessons;
mod policy;
mod pupil;
mod seen;

use super::Verdict;
use super::limits::Budget;
use crate::rules::Board;
use pupil::{Pupil, Report};
use std::{panic, thread};

/// The most work of one pupil between two looks at the other, which may have won.
const LONGEST_SPELL: u64 = 4_000_000;
/// A thread is worth starting for this much work.
const SHORTEST_SHARED_SPELL: u64 = 100_000;

/// Two pupils who learn apart. There are two however many threads there are, so that the answer is
/// the same everywhere.
pub struct Learning<'a> {
    first: Pupil<'a>,
    second: Pupil<'a>,
}

impl<'a> Learning<'a> {
    /// `board` must play plainly, and have a shift.
    pub fn new(board: &'a Board) -> Self {
        Self {
            first: Pupil::new(board, 1),
            second: Pupil::new(board, 2),
        }
    }

    /// Goes on for about `allowance` more. Returns `None` if that decides nothing.
    pub fn advance(&mut self, mut allowance: u64, budget: &mut Budget) -> Option<Verdict> {
        while allowance > 0 {
            let share = allowance.min(budget.left).div_ceil(2).min(LONGEST_SPELL);
            let [first, second] = self.practise(share.max(1), budget.limits.threads);
            let work = first.work + second.work;
            let may_go_on = budget.spend(work);
            if let Some(moves) = first.win.or(second.win) {
                return Some(Verdict::Winnable(moves));
            }
            if !may_go_on {
                return Some(Verdict::Unknown);
            }
            allowance = allowance.saturating_sub(work);
        }
        None
    }

    /// Has each pupil work for about `share`.
    fn practise(&mut self, share: u64, threads: usize) -> [Report; 2] {
        let Self { first, second } = self;
        if threads < 2 || share < SHORTEST_SHARED_SPELL {
            return [first.practise(share), second.practise(share)];
        }
        thread::scope(|scope| {
            let other_thread = scope.spawn(|| second.practise(share));
            let own_report = first.practise(share);
            match other_thread.join() {
                Ok(other_report) => [own_report, other_report],
                Err(payload) => panic::resume_unwind(payload),
            }
        })
    }
}
