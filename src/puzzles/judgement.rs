//! The verdict on a player's moves in a puzzle. Any move that keeps the board winnable is right.

use super::Doom;
use super::ahead::is_safe;
use crate::rules::{Board, Move};
use crate::solver::{LastWinnable, Limits, Verdict, last_winnable, solve_within};

#[derive(Debug, Clone, PartialEq)]
pub enum Judgement {
    /// The board is still winnable, and there may be ways to go wrong yet.
    Right,
    /// The solver reached its limits. Play goes on until a position is proved lost.
    Undecided,
    /// No way to go wrong is left. These moves clear the rest.
    Solved(Vec<Move>),
    Wrong(WrongMove),
    /// The first position is lost already, as one that a friend has altered may be.
    Unwinnable,
}

/// Where the board was lost.
#[derive(Debug, Clone, PartialEq)]
pub struct WrongMove {
    /// The index of the last position that is proved winnable.
    pub index: usize,
    /// The index of the position that `doom` is about: the next, unless that one is undecided.
    pub lost_index: usize,
    pub doom: Doom,
    /// Moves that would have won in its place.
    pub answer: Vec<Move>,
}

/// Judges positions that follow each other by single moves.
pub fn judge(line: &[impl AsRef<Board>], limits: &Limits) -> Judgement {
    let (Some(first), Some(last)) = (line.first(), line.last()) else {
        return Judgement::Undecided;
    };
    let found = last_winnable(line, limits);
    if found.is_none() && solve_within(first.as_ref(), limits) == Verdict::Unwinnable {
        return Judgement::Unwinnable;
    }
    // If nothing is proved, a dead end still leads back to the first position, with no answer.
    let is_proved = found.is_some();
    let winnable = found.unwrap_or(LastWinnable {
        index: 0,
        solution: Vec::new(),
        next_is_lost: false,
    });
    let last_index = line.len() - 1;
    if is_proved && winnable.index == last_index {
        if is_safe(last.as_ref()) {
            return Judgement::Solved(winnable.solution);
        }
        return Judgement::Right;
    }
    let lost_index = if winnable.next_is_lost {
        winnable.index + 1
    } else if last.as_ref().has_move() {
        return Judgement::Undecided;
    } else {
        last_index
    };
    Judgement::Wrong(WrongMove {
        index: winnable.index,
        lost_index,
        doom: Doom::of(line[lost_index].as_ref(), limits),
        answer: winnable.solution,
    })
}
