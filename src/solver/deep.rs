//! The long search: ever wider beams look for a win, in turns with one sweep for a proof of loss.

use super::limits::Budget;
use super::position::Position;
use super::sweep::Sweep;
use super::{Limits, Verdict, beam};

/// These two bound a beam's memory at about 60 MiB.
const MOST_NODES: usize = 4_000_000;
const WIDEST: usize = 100_000;
/// At first the sweep may spend this many times what the beams have.
const SWEEP_SHARE: u64 = 3;
/// Most wins are found within one part in so many of the effort.
const HEAD_START: u64 = 20;

pub fn search(root: &impl Position, limits: &Limits) -> Verdict {
    let widest = WIDEST.min(2 * MOST_NODES / root.tiles_left().max(1));
    let (mut budget, mut sweep) = (Budget::new(limits), Sweep::new(root, limits.threads));
    let (mut width, mut round, mut on_beams) = (4, 0, 0);
    loop {
        let before = budget.left;
        if let Some(verdict) = beam::search(root, width, round, &mut budget) {
            return verdict;
        }
        let cost = (before - budget.left).max(1);
        on_beams += cost;
        // A sweep is worth nothing unless it ends, so it has first call on what is left.
        let allowed = if on_beams > limits.effort / HEAD_START {
            u64::MAX
        } else {
            SWEEP_SHARE * on_beams
        };
        if let Some(verdict) = sweep.advance(allowed, &mut budget) {
            return verdict;
        }
        // The last round takes all that is left, since half of a wider one would be worth nothing.
        let afforded = (budget.left / cost).min(64) as usize;
        let growth = if afforded < 12 && sweep.is_given_up() {
            afforded.max(1)
        } else {
            3
        };
        (width, round) = ((growth * width).min(widest), round + 1);
    }
}
