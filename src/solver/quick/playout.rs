//! One game on a board that does not shift, keeping to partners that the search has fixed.

use super::{Budget, FastBoard, OutOfBudget, Rng};
use crate::rules::{Pair, Pos, Sliding};

/// For each cell by its index, the twin that its tile pairs with, if that is settled.
pub type Partners = [Option<Pos>];

/// Plays to the end, with a random pair whenever no safe one is left. Every pair keeps to `fixed`,
/// and those that keep to `preferred` too go first. Returns whether it won.
pub fn play(
    fast: &mut FastBoard,
    fixed: &Partners,
    preferred: &Partners,
    budget: &mut Budget,
    rng: &mut Rng,
) -> Result<bool, OutOfBudget> {
    loop {
        budget.spend(1)?;
        take_safe_pairs(fast, fixed);
        let Some(pair) = random_pair(fast, fixed, preferred, rng) else {
            return Ok(fast.is_won());
        };
        fast.take(pair);
    }
}

fn random_pair(
    fast: &FastBoard,
    fixed: &Partners,
    preferred: &Partners,
    rng: &mut Rng,
) -> Option<Pair> {
    let is_allowed = |pair: Pair| keeps_to(fast, fixed, pair);
    let is_preferred = |pair: Pair| keeps_to(fast, preferred, pair) && is_allowed(pair);
    if let Some(pair) = fast.any_pair_if(rng, is_preferred) {
        return Some(pair);
    }
    fast.any_pair_if(rng, is_allowed)
}

/// Whether the two tiles are each other's partners, or have none.
fn keeps_to(fast: &FastBoard, partners: &Partners, Pair(first, second): Pair) -> bool {
    match partners[fast.index(first)] {
        Some(partner) => partner == second,
        None => partners[fast.index(second)].is_none(),
    }
}

/// Takes what cannot be a mistake: all that is left of a kind, or a pair that is fixed.
pub fn take_safe_pairs(fast: &mut FastBoard, fixed: &Partners) {
    loop {
        let tiles_before = fast.tiles_left();
        for group in 0..fast.group_count() {
            match *fast.tiles_of(group) {
                [first, second] => take_safe_of_two(fast, Pair(first, second)),
                [first, second, third, fourth] => {
                    take_safe_of_four(fast, fixed, [first, second, third, fourth]);
                }
                _ => {}
            }
        }
        if fast.tiles_left() == tiles_before {
            return;
        }
    }
}

#[inline]
fn take_safe_of_two(fast: &mut FastBoard, pair: Pair) {
    if is_open(fast, pair) {
        fast.take(pair);
    }
}

/// Takes the last four tiles of a kind if they can all go, or two of them if their pairing is fixed.
fn take_safe_of_four(fast: &mut FastBoard, fixed: &Partners, tiles: [Pos; 4]) {
    let [first, second, third, fourth] = tiles;
    let pairings = [
        [Pair(first, second), Pair(third, fourth)],
        [Pair(first, third), Pair(second, fourth)],
        [Pair(first, fourth), Pair(second, third)],
    ];
    for [mut opening, mut rest] in pairings {
        if !is_open(fast, opening) {
            if !is_open(fast, rest) {
                continue;
            }
            std::mem::swap(&mut opening, &mut rest);
        }
        if !keeps_to(fast, fixed, opening) || !keeps_to(fast, fixed, rest) {
            continue;
        }
        fast.take(opening);
        if is_open(fast, rest) {
            fast.take(rest);
            return;
        }
        let is_fixed = |Pair(pos, _): Pair| fixed[fast.index(pos)].is_some();
        if is_fixed(opening) || is_fixed(rest) {
            return;
        }
        fast.rewind(fast.depth() - 1);
    }
}

#[inline]
fn is_open(fast: &FastBoard, Pair(first, second): Pair) -> bool {
    fast.walls().joins(first, second)
}
