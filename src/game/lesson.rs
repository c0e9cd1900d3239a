//! The four small boards that teach the rule.

use crate::rules::{Board, Pair, Pos, text};

pub const STEPS: u8 = 4;

/// Steps count from 1.
pub fn board(step: u8) -> Option<Board> {
    let mut sheets = text::sheets(include_str!("../../resources/lesson.txt"));
    sheets.nth(usize::from(step).checked_sub(1)?)?.ok()?.into_board().ok()
}

/// The two tiles that a step is about: those of the first kind.
pub fn subject(board: &Board) -> Option<Pair> {
    let mut tiles = board.tiles().filter(|(_, kind)| kind.index() == 0);
    Some(Pair(tiles.next()?.0, tiles.next()?.0))
}

/// The line of three turns that the last step's subject would need, drawn to show why it fails.
pub const DETOUR: [Pos; 5] =
    [Pos::new(1, 1), Pos::new(0, 1), Pos::new(0, 4), Pos::new(2, 4), Pos::new(2, 3)];
