//! How hard a puzzle is: the hardest deduction that it needs, and how far off the punishment lies.
//!
//! The numbers are a model. `simulation.rs` checks it, and no person's play has gone into it.

use super::Prover;
use super::ahead::LostLines;
use super::{Cause, Choices, Doom};
use crate::rules::Board;
use std::ops::RangeInclusive;

pub const RATINGS: RangeInclusive<u16> = 600..=2400;
/// What each move adds that can still be played after a wrong one.
const POINTS_A_MOVE: usize = 80;
/// What each wrong move on the way to the win adds, beyond the first.
const POINTS_A_TRAP: usize = 55;
/// Lost lines with up to this many positions for each move of the longest are as good as one line.
const POSITIONS_A_MOVE: usize = 2;

/// What it takes to see that a move is wrong.
#[derive(Clone, Copy)]
enum Deduction {
    /// It leaves no move at all.
    DeadEnd,
    /// It leaves a deadlock of one kind or two.
    Cross,
    /// There is hardly a choice after it, and that line has to be followed to its end.
    Line,
    /// It leaves a deadlock of three kinds or more.
    Knot,
    /// Several lines have to be tried.
    Branches,
}

impl Deduction {
    fn points(self) -> usize {
        match self {
            Self::DeadEnd => 600,
            Self::Cross => 620,
            Self::Line => 700,
            Self::Knot => 850,
            Self::Branches => 900,
        }
    }
}

/// The rating of a winnable position, along the line that takes the most obvious right move each time.
pub fn rating(choices: &Choices, prover: &Prover) -> Option<u16> {
    let mut hardest = 0;
    let mut traps: usize = 0;
    let mut choices = choices.clone();
    while let Some(right) = choices.first_right() {
        for wrong in choices.wrong() {
            hardest = hardest.max(points_to_refute(&wrong.after, prover));
            traps += 1;
        }
        choices = Choices::of(&right.after, prover)?;
    }
    let points = hardest + POINTS_A_TRAP * traps.saturating_sub(1);
    let points = u16::try_from(points).unwrap_or(u16::MAX);
    Some(points.clamp(*RATINGS.start(), *RATINGS.end()))
}

fn points_to_refute(lost: &Board, prover: &Prover) -> usize {
    let mut lines = LostLines::after(lost);
    let distance = lines.best_try(lost).len();
    let has_few_lines = lines.position_count() <= 1 + POSITIONS_A_MOVE * distance;
    let deduction = match Doom::of(lost, &prover.limits).cause {
        _ if distance == 0 => Deduction::DeadEnd,
        Cause::Deadlock { kinds: ..=2 } => Deduction::Cross,
        Cause::Deadlock { .. } => Deduction::Knot,
        _ if has_few_lines => Deduction::Line,
        _ => Deduction::Branches,
    };
    deduction.points() + POINTS_A_MOVE * distance
}
