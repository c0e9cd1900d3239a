//! One game on a board that does not shift, keeping to partners that the search has fixed.
//!
//! Partners are given for each cell, as the twin that its tile pairs with.

use super::{Budget, FastBoard, OutOfBudget, Rng};
use crate::rules::{Pair, Pos, Sliding};

/// Plays to the end, with a random pair whenever no safe one is left. Pairs that keep to `earlier_partners` go
/// first. Returns whether it won.
pub fn play(
    fast: &mut FastBoard,
    partners: &[Option<Pos>],
    earlier_partners: &[Option<Pos>],
    budget: &mut Budget,
    rng: &mut Rng,
) -> Result<bool, OutOfBudget> {
    loop {
        budget.spend(1)?;
        take_safe_pairs(fast, partners);
        let is_allowed = |pair: Pair| keeps_partners(fast, partners, pair);
        let usual = fast.any_pair_if(rng, |pair| {
            keeps_partners(fast, earlier_partners, pair) && is_allowed(pair)
        });
        let Some(pair) = usual.or_else(|| fast.any_pair_if(rng, is_allowed)) else {
            return Ok(fast.tiles_left() == 0);
        };
        fast.take(pair);
    }
}

fn keeps_partners(fast: &FastBoard, partners: &[Option<Pos>], Pair(a, b): Pair) -> bool {
    match partners[fast.index(a)] {
        Some(partner) => partner == b,
        None => partners[fast.index(b)].is_none(),
    }
}

/// Takes what cannot be a mistake: all that is left of a kind, or a pair that is fixed.
pub fn take_safe_pairs(fast: &mut FastBoard, partners: &[Option<Pos>]) {
    loop {
        let before = fast.tiles_left();
        for group in 0..fast.group_count() {
            match *fast.group(group) {
                [a, b] => _ = take_if_open(fast, Pair(a, b)),
                [a, b, c, d] => {
                    let ways = [
                        [Pair(a, b), Pair(c, d)],
                        [Pair(a, c), Pair(b, d)],
                        [Pair(a, d), Pair(b, c)],
                    ];
                    take_safe_of_four(fast, partners, ways);
                }
                _ => {}
            }
        }
        if fast.tiles_left() == before {
            return;
        }
    }
}

fn take_safe_of_four(fast: &mut FastBoard, partners: &[Option<Pos>], ways: [[Pair; 2]; 3]) {
    for [first, second] in ways {
        let (first, second) = match (fast.walls().joins(first.0, first.1), second) {
            (true, _) => (first, second),
            (false, Pair(a, b)) if fast.walls().joins(a, b) => (second, first),
            (false, _) => continue,
        };
        if !keeps_partners(fast, partners, first) || !keeps_partners(fast, partners, second) {
            continue;
        }
        let is_fixed = [first.0, second.0]
            .iter()
            .any(|&pos| partners[fast.index(pos)].is_some());
        fast.take(first);
        if take_if_open(fast, second) || is_fixed {
            return;
        }
        fast.rewind(fast.depth() - 1);
    }
}

#[inline]
fn take_if_open(fast: &mut FastBoard, pair: Pair) -> bool {
    let is_open = fast.walls().joins(pair.0, pair.1);
    if is_open {
        fast.take(pair);
    }
    is_open
}
