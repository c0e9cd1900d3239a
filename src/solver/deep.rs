//! The long search: ever wider beams and the learning search look for a win, in turns with one sweep
//! for a proof of loss.

use super::learning::Learning;
use super::limits::Budget;
use super::position::Position;
use super::sweep::Sweep;
use super::{Limits, Verdict, beam};

/// The most positions in a beam. With [`WIDEST`], this bounds its memory at about 60 MiB.
const MOST_NODES: usize = 4_000_000;
/// The most positions in one layer of a beam.
const WIDEST: usize = 100_000;
const FIRST_WIDTH: usize = 4;
/// Each beam is this many times as wide as the one before.
const GROWTH: usize = 3;
/// The next two rounds together cost this many times the latest.
const NEXT_TWO_ROUNDS: u64 = (GROWTH + GROWTH * GROWTH) as u64;
/// The learning search spends this many times what the beams do.
const LEARNING_SHARE: u64 = 8;
/// At first the sweep may spend this many times what the searches for a win have.
const SWEEP_SHARE: u64 = 3;
/// Most wins are found within one part in so many of the effort.
const HEAD_START: u64 = 20;

/// Searches from `root` until it has an answer, or has reached its limits.
pub fn search(root: &impl Position, mut learning: Option<Learning>, limits: &Limits) -> Verdict {
    // A beam has a layer for each two tiles.
    let widest = WIDEST.min(2 * MOST_NODES / root.tiles_left().max(1));
    let mut budget = Budget::new(limits);
    let mut sweep = Sweep::new(root, limits.threads);
    let mut width = FIRST_WIDTH;
    let mut round = 0;
    let mut spent_on_wins = 0;
    loop {
        let left_before = budget.left;
        if let Some(verdict) = beam::search(root, width, round, &mut budget) {
            return verdict;
        }
        if let Some(learning) = &mut learning {
            let allowance = LEARNING_SHARE * (left_before - budget.left);
            if let Some(verdict) = learning.advance(allowance, &mut budget) {
                return verdict;
            }
        }
        let round_cost = (left_before - budget.left).max(1);
        spent_on_wins += round_cost;

        let allowance = sweep_allowance(spent_on_wins, limits);
        if let Some(verdict) = sweep.advance(allowance, &mut budget) {
            return verdict;
        }

        // The last round takes all that is left, since half of a wider beam would be worth nothing.
        let rounds_afforded = budget.left / round_cost;
        let growth = if rounds_afforded < NEXT_TWO_ROUNDS && sweep.is_given_up() {
            rounds_afforded.max(1) as usize
        } else {
            GROWTH
        };
        width = widest.min(growth * width);
        round += 1;
    }
}

/// How much the sweep may have spent in all by the end of its turn. A sweep is worth nothing unless
/// it ends, so once the others have had their head start it has first call on what is left.
fn sweep_allowance(spent_on_wins: u64, limits: &Limits) -> u64 {
    if spent_on_wins > limits.effort / HEAD_START {
        u64::MAX
    } else {
        SWEEP_SHARE * spent_on_wins
    }
}
