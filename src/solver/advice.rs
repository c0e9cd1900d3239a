//! What the solver tells a player: a safe pair, and where a game was lost.

use super::{Limits, Verdict, glance, solve_within};
use crate::rules::{Board, Move, Pos};

/// The most twins of the selected tile that a hint looks into.
const MOST_TWINS: usize = 6;

/// The solver's advice on the next move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    /// A whole solution. Its first pair is the hint.
    Safe(Vec<Move>),
    /// No move wins, or there is no move.
    Lost,
    /// An open pair, about which nothing is claimed.
    Unproven(Move),
}

/// Suggests a move, which takes the `selected` tile if that is found to be safe.
///
/// `known` is a solution from an earlier deal or hint; it is used only if it still wins. That way
/// following hints never runs into a position that the solver cannot decide.
pub fn hint(board: &Board, selected: Option<Pos>, known: &[Move], limits: &Limits) -> Hint {
    let moves = board.moves();
    let Some(&first_move) = moves.first() else {
        return Hint::Lost;
    };
    let takes_selected = |play: &Move| selected.is_some_and(|pos| play.pair.contains(pos));
    let selected_moves: Vec<Move> = moves.into_iter().filter(takes_selected).collect();

    let known_wins = !known.is_empty() && board.is_won_by(known);
    if known_wins && takes_selected(&known[0]) {
        return Hint::Safe(known.to_vec());
    }
    for &play in selected_moves.iter().take(MOST_TWINS) {
        if let Some(solution) = solution_starting_with(play, board, limits) {
            return Hint::Safe(solution);
        }
    }
    if known_wins {
        return Hint::Safe(known.to_vec());
    }
    match solve_within(board, limits) {
        Verdict::Winnable(solution) => Hint::Safe(solution),
        Verdict::Unwinnable => Hint::Lost,
        Verdict::Unknown => Hint::Unproven(selected_moves.first().copied().unwrap_or(first_move)),
    }
}

/// A solution whose first move is `play`, if a glance finds one.
fn solution_starting_with(play: Move, board: &Board, limits: &Limits) -> Option<Vec<Move>> {
    let mut after = board.clone();
    after.take(play).ok()?;
    let Verdict::Winnable(mut solution) = glance(&after, limits) else {
        return None;
    };
    solution.insert(0, play);
    Some(solution)
}

/// The latest position of a game that is proved winnable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LastWinnable {
    /// The position's index among those that were searched.
    pub index: usize,
    /// Moves that win from there.
    pub solution: Vec<Move>,
    /// Whether the position after it is proved lost, and not merely undecided.
    pub next_is_lost: bool,
}

/// A move that turned a winnable position into a lost one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blunder {
    /// The index of the position in which it was played.
    pub index: usize,
    /// A move that would have won.
    pub better: Move,
}

impl LastWinnable {
    /// The move played from this position, if it is proved to have lost the game.
    pub fn blunder(&self) -> Option<Blunder> {
        if !self.next_is_lost {
            return None;
        }
        let &better = self.solution.first()?;
        Some(Blunder {
            index: self.index,
            better,
        })
    }
}

/// Finds the last winnable position among some that follow each other by single pairs. Along such a
/// line a lost game stays lost, so bisection finds the turning point.
pub fn last_winnable(line: &[impl AsRef<Board>], limits: &Limits) -> Option<LastWinnable> {
    let mut unsearched = 0..line.len();
    let mut solution = None;
    let mut next_is_lost = false;
    // The end comes first, so that a game that is not lost needs one search.
    let mut index = line.len().checked_sub(1)?;
    while !unsearched.is_empty() {
        let verdict = solve_within(line[index].as_ref(), limits);
        if let Verdict::Winnable(moves) = verdict {
            unsearched.start = index + 1;
            solution = Some(moves);
        } else {
            unsearched.end = index;
            next_is_lost = verdict == Verdict::Unwinnable;
        }
        index = unsearched.start.midpoint(unsearched.end);
    }
    let solution = solution?;
    Some(LastWinnable {
        index: unsearched.start - 1,
        solution,
        next_is_lost,
    })
}
