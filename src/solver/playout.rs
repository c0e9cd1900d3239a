//! One game on a board that does not shift, keeping to partners that the search has fixed.
//!
//! Partners are given for each cell, as the twin that its tile pairs with.

use super::{Budget, Dice, Field, OutOfBudget};
use crate::rules::{Pair, Pos, Sliding};

/// Plays to the end, with a random pair whenever no safe one is left. Pairs that keep to `habits` go
/// first. Returns whether it won.
pub fn play(
    field: &mut Field,
    partners: &[Option<Pos>],
    habits: &[Option<Pos>],
    budget: &mut Budget,
    dice: &mut Dice,
) -> Result<bool, OutOfBudget> {
    loop {
        budget.spend(1)?;
        take_safe_pairs(field, partners);
        let is_allowed = |pair: Pair| keeps_partners(field, partners, pair);
        let usual =
            field.any_pair_if(dice, |pair| keeps_partners(field, habits, pair) && is_allowed(pair));
        let Some(pair) = usual.or_else(|| field.any_pair_if(dice, is_allowed)) else {
            return Ok(field.tiles_left() == 0);
        };
        field.take(pair);
    }
}

fn keeps_partners(field: &Field, partners: &[Option<Pos>], Pair(a, b): Pair) -> bool {
    match partners[field.index(a)] {
        Some(partner) => partner == b,
        None => partners[field.index(b)].is_none(),
    }
}

/// Takes what cannot be a mistake: all that is left of a kind, or a pair that is fixed.
pub fn take_safe_pairs(field: &mut Field, partners: &[Option<Pos>]) {
    loop {
        let before = field.tiles_left();
        for group in 0..field.group_count() {
            match *field.group(group) {
                [a, b] => _ = take_if_open(field, Pair(a, b)),
                [a, b, c, d] => {
                    let ways = [
                        [Pair(a, b), Pair(c, d)],
                        [Pair(a, c), Pair(b, d)],
                        [Pair(a, d), Pair(b, c)],
                    ];
                    take_safe_of_four(field, partners, ways);
                }
                _ => {}
            }
        }
        if field.tiles_left() == before {
            return;
        }
    }
}

fn take_safe_of_four(field: &mut Field, partners: &[Option<Pos>], ways: [[Pair; 2]; 3]) {
    for [first, second] in ways {
        let (first, second) = match (field.walls().joins(first.0, first.1), second) {
            (true, _) => (first, second),
            (false, Pair(a, b)) if field.walls().joins(a, b) => (second, first),
            (false, _) => continue,
        };
        if !keeps_partners(field, partners, first) || !keeps_partners(field, partners, second) {
            continue;
        }
        let is_fixed = [first.0, second.0].iter().any(|&pos| partners[field.index(pos)].is_some());
        field.take(first);
        if take_if_open(field, second) || is_fixed {
            return;
        }
        field.rewind(field.depth() - 1);
    }
}

#[inline]
fn take_if_open(field: &mut Field, pair: Pair) -> bool {
    let is_open = field.walls().joins(pair.0, pair.1);
    if is_open {
        field.take(pair);
    }
    is_open
}
