//! What the solver tells a player: a safe pair, and where a game was lost.

use super::{Limits, Verdict, glance, solve_within};
use crate::rules::{Board, Move, Pos};

/// The most twins of the selected tile that a hint looks into.
const MOST_TWINS: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    /// A whole solution. Its first pair is the hint.
    Safe(Vec<Move>),
    Lost,
    /// An open pair, about which nothing is claimed.
    Unproven(Move),
}

/// `known` is a solution from an earlier deal or hint; it is used only if it still wins. That way
/// following hints never runs into a position that the solver cannot decide.
pub fn hint(board: &Board, selected: Option<Pos>, known: &[Move], limits: &Limits) -> Hint {
    let open = board.moves();
    let is_wanted = |play: &Move| selected.is_some_and(|pos| play.pair.contains(pos));
    let known = Some(known).filter(|moves| !moves.is_empty() && board.is_won_by(moves));
    let starting_with = |&pair: &Move| {
        let mut after = board.clone();
        after.take(pair).ok()?;
        match glance(&after, limits) {
            Verdict::Winnable(rest) => Some([&[pair], &rest[..]].concat()),
            Verdict::Unwinnable | Verdict::Unknown => None,
        }
    };
    let plan = (known
        .filter(|moves| is_wanted(&moves[0]))
        .map(<[Move]>::to_vec))
    .or_else(|| {
        open.iter()
            .filter(|pair| is_wanted(pair))
            .take(MOST_TWINS)
            .find_map(starting_with)
    })
    .or_else(|| known.map(<[Move]>::to_vec));
    let any = open
        .iter()
        .copied()
        .find(is_wanted)
        .or(open.first().copied());
    match (
        plan.map_or_else(|| solve_within(board, limits), Verdict::Winnable),
        any,
    ) {
        (Verdict::Winnable(moves), Some(_)) => Hint::Safe(moves),
        (Verdict::Unknown, Some(pair)) => Hint::Unproven(pair),
        _ => Hint::Lost,
    }
}

/// The latest position of a game that is proved winnable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LastWinnable {
    pub index: usize,
    pub solution: Vec<Move>,
    /// Whether the position after it is proved lost, and not merely undecided.
    pub next_is_lost: bool,
}

/// A move that turned a winnable position into a lost one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blunder {
    /// The position in which it was played.
    pub index: usize,
    /// A move that would have won.
    pub better: Move,
}

impl LastWinnable {
    pub fn blunder(&self) -> Option<Blunder> {
        let better = *self.solution.first().filter(|_| self.next_is_lost)?;
        Some(Blunder {
            index: self.index,
            better,
        })
    }
}

/// Searches positions that follow each other by single pairs. Along such a line a lost game stays
/// lost, so bisection finds the turning point.
pub fn last_winnable(line: &[impl AsRef<Board>], limits: &Limits) -> Option<LastWinnable> {
    let (mut low, mut high, mut found) = (0, line.len(), None);
    let mut next_is_lost = false;
    // The end comes first: a game that is not lost needs one search.
    let mut index = high.checked_sub(1)?;
    while low < high {
        match solve_within(line[index].as_ref(), limits) {
            Verdict::Winnable(solution) => (low, found) = (index + 1, Some((index, solution))),
            verdict => (high, next_is_lost) = (index, verdict == Verdict::Unwinnable),
        }
        index = low.midpoint(high);
    }
    found.map(|(index, solution)| LastWinnable {
        index,
        solution,
        next_is_lost,
    })
}
