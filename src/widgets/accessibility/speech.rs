//! Cells in words.

use crate::i18n::{Phrase, t};
use crate::rules::{Board, Cell, Kind, Mark, Pos};

/// What is in a cell. `face` names a tile's picture, unless that is hidden.
pub fn contents(board: &Board, pos: Pos, face: impl Fn(Kind) -> Option<Phrase>) -> Phrase {
    let face = match board.cell(pos) {
        Cell::Empty => return t!("say-empty"),
        Cell::Stone => return t!("say-stone"),
        Cell::Crate => return t!("say-crate"),
        Cell::Tile(kind) => face(kind),
    };
    let Some(face) = face else {
        return t!("say-veil");
    };
    let mark = match board.mark(pos) {
        None | Some(Mark::Veil) => return face,
        Some(Mark::Fuse(count)) => t!("say-fuse", count = count),
        Some(mark) => Phrase::keyed(format!("say-{mark}")),
    };
    t!("say-marked", face = face, mark = mark)
}

/// With the row and the column at which it is shown.
pub fn placed(what: Phrase, shown: Pos) -> Phrase {
    t!("say-cell", what = what, row = shown.row, column = shown.col)
}
