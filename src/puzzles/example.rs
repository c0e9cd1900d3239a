//! The worked example in a theme's lesson.

use super::{Choices, Doom, Prover, Theme, library};
use crate::rules::{Board, Cell, Move, Shift};
use std::ops::RangeInclusive;

/// An example has this many pairs: enough to show the idea, and few enough to take in at a glance.
const PAIRS: RangeInclusive<usize> = 3..=7;

pub struct Example {
    pub board: Board,
    pub wrong: Move,
    pub right: Move,
    pub doom: Doom,
    /// The position in which the doom ends.
    pub end: Board,
}

impl Example {
    /// The theme's plainest small puzzle with only two moves.
    pub fn of(theme: Theme) -> Option<Self> {
        let entries = library::all().iter().filter(|entry| entry.theme == theme);
        let mut boards: Vec<Board> = entries
            .filter_map(|entry| Some(entry.puzzle()?.board))
            .collect();
        boards.retain(|board| PAIRS.contains(&board.pairs_left()) && board.moves().len() == 2);
        boards.sort_by_key(clutter);
        boards.into_iter().find_map(Self::on)
    }

    /// Works a puzzle out. One with pushing will do only if its answer is a push.
    fn on(board: Board) -> Option<Self> {
        let prover = Prover::brief();
        let choices = Choices::of(&board, &prover)?;
        let wrong = choices.wrong().next()?;
        let right = choices.first_right()?.play;
        if board.has_pushing() && right.push.is_none() {
            return None;
        }
        let doom = Doom::of(&wrong.after, &prover.limits);
        Some(Self {
            wrong: wrong.play,
            right,
            end: doom.end(&wrong.after),
            doom,
            board,
        })
    }
}

/// How much a board has that would distract from its idea.
fn clutter(board: &Board) -> usize {
    const PER_STONE: usize = 4;
    let cells = board.size().positions();
    let stones = cells.filter(|&pos| board.cell(pos) == Cell::Stone).count();
    let for_rule = match board.shift() {
        Shift::None => 0,
        Shift::Down => 10,
        _ => 100,
    };
    board.size().area() + PER_STONE * stones + for_rule
}
