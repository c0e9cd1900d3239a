//! Why a still board is lost: the few kinds that cannot be cleared even with all others gone.

use super::{Limits, Verdict, solve_within};
use crate::rules::{Board, Kind, Pos, Shift};

/// The cells of a deadlock on a lost board, in reading order.
///
/// Where tiles stay put, taking some away can only open lines. So kinds that are lost by themselves
/// lose the whole board, and a deadlock is such a set with no kind to spare. There is none if the
/// board has a shift, marks or pushing, or if a search reaches its limits.
pub fn deadlock(board: &Board, limits: &Limits) -> Option<Vec<Pos>> {
    if board.shift() != Shift::None || board.is_special() {
        return None;
    }
    let kinds = board.kinds();
    let kinds = match of_one_or_two(board, &kinds, limits) {
        Some(few) => few,
        None => without_spares(board, kinds, limits)?,
    };
    let locked = board.with_only(&kinds);
    Some(locked.tiles().map(|(pos, _)| pos).collect())
}

/// A deadlock of one kind or of two. These are the easiest to see, so they are looked for first.
fn of_one_or_two(board: &Board, kinds: &[Kind], limits: &Limits) -> Option<Vec<Kind>> {
    let is_lost = |few: &[Kind]| solve_within(&board.with_only(few), limits) == Verdict::Unwinnable;
    for &kind in kinds {
        if is_lost(&[kind]) {
            return Some(vec![kind]);
        }
    }
    for (index, &first) in kinds.iter().enumerate() {
        for &second in &kinds[index + 1..] {
            if is_lost(&[first, second]) {
                return Some(vec![first, second]);
            }
        }
    }
    None
}

/// Drops each kind in turn, if the rest are lost without it.
fn without_spares(board: &Board, kinds: Vec<Kind>, limits: &Limits) -> Option<Vec<Kind>> {
    if solve_within(board, limits) != Verdict::Unwinnable {
        return None;
    }
    let mut needed = kinds.clone();
    for kind in kinds {
        let mut rest = needed.clone();
        rest.retain(|&other| other != kind);
        match solve_within(&board.with_only(&rest), limits) {
            Verdict::Unwinnable => needed = rest,
            Verdict::Winnable(_) => {}
            Verdict::Unknown => return None,
        }
    }
    Some(needed)
}
