//! The words that a screen reader says for a cell of a board.

use crate::i18n::{Phrase, t};
use crate::rules::{Board, Cell, Kind, Mark, Pos};

/// Says what is in a cell. `name_face` names a tile's picture, or returns `None` if that is hidden.
pub fn contents(board: &Board, pos: Pos, name_face: impl Fn(Kind) -> Option<Phrase>) -> Phrase {
    match board.cell(pos) {
        Cell::Empty => t!("say-empty"),
        Cell::Stone => t!("say-stone"),
        Cell::Crate => t!("say-crate"),
        Cell::Tile(kind) => {
            let Some(face) = name_face(kind) else {
                return t!("say-veil");
            };
            with_mark(face, board.mark(pos))
        }
    }
}

/// Adds a tile's mark to the name of its face. A veil that has been lifted is not mentioned.
fn with_mark(face: Phrase, mark: Option<Mark>) -> Phrase {
    let mark_name = match mark {
        None | Some(Mark::Veil) => return face,
        Some(Mark::Fuse(count)) => t!("say-fuse", count = count),
        Some(mark) => Phrase::keyed(format!("say-{mark}")),
    };
    t!("say-marked", face = face, mark = mark_name)
}

/// Says a cell's contents together with the row and the column at which it is shown.
pub fn placed(what: Phrase, shown: Pos) -> Phrase {
    t!("say-cell", what = what, row = shown.row, column = shown.col)
}
