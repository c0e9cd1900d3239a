//! The long search: ever wider beams look for a win, in turns with one sweep for a proof of loss.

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
/// The next two beams together cost this many times the latest.
const NEXT_TWO_BEAMS: u64 = (GROWTH + GROWTH * GROWTH) as u64;
/// At first the sweep may spend this many times what the beams have.
const SWEEP_SHARE: u64 = 3;
/// Most wins are found within one part in so many of the effort.
const HEAD_START: u64 = 20;

/// Searches from `root` until it has an answer, or has reached its limits.
pub fn search(root: &impl Position, limits: &Limits) -> Verdict {
    // A beam has a layer for each two tiles.
    let widest = WIDEST.min(2 * MOST_NODES / root.tiles_left().max(1));
    let mut budget = Budget::new(limits);
    let mut sweep = Sweep::new(root, limits.threads);
    let mut width = FIRST_WIDTH;
    let mut round = 0;
    let mut spent_on_beams = 0;
    loop {
        let left_before = budget.left;
        if let Some(verdict) = beam::search(root, width, round, &mut budget) {
            return verdict;
        }
        let beam_cost = (left_before - budget.left).max(1);
        spent_on_beams += beam_cost;

        let allowance = sweep_allowance(spent_on_beams, limits);
        if let Some(verdict) = sweep.advance(allowance, &mut budget) {
            return verdict;
        }

        // The last beam takes all that is left, since half of a wider one would be worth nothing.
        let beams_afforded = budget.left / beam_cost;
        let growth = if beams_afforded < NEXT_TWO_BEAMS && sweep.is_given_up() {
            beams_afforded.max(1) as usize
        } else {
            GROWTH
        };
        width = widest.min(growth * width);
        round += 1;
    }
}

/// How much the sweep may have spent in all by the end of its turn. A sweep is worth nothing unless
/// it ends, so once the beams have had their head start it has first call on what is left.
fn sweep_allowance(spent_on_beams: u64, limits: &Limits) -> u64 {
    if spent_on_beams > limits.effort / HEAD_START {
        u64::MAX
    } else {
        SWEEP_SHARE * spent_on_beams
    }
}
