//! Special positions that are lost, though they may still have moves.
//!
//! `tests/game/special.rs` tries each of these short cuts against brute force.

use crate::rules::{Board, MAX_KINDS, Mark, Pos, Shift};

pub fn is_hopeless(board: &Board) -> bool {
    has_stranded_ice(board) || has_too_many_fuses(board) || has_key_without_partner(board)
}

/// Whether some ice has nothing beside it, on a board where no tile will ever come there. With goals
/// it need not go.
fn has_stranded_ice(board: &Board) -> bool {
    if board.shift() != Shift::None || has_goals(board) {
        return false;
    }
    let is_alone = |pos: Pos| {
        let neighbours = pos.neighbours();
        neighbours.iter().all(|&cell| board.kind(cell).is_none())
    };
    board
        .marks()
        .any(|(pos, mark)| mark == Mark::Ice && is_alone(pos))
}

/// Whether more fuses will burn down than the moves until then can take. With goals the game may be
/// won before that.
fn has_too_many_fuses(board: &Board) -> bool {
    if has_goals(board) {
        return false;
    }
    let mut lengths = Vec::new();
    for (_, mark) in board.marks() {
        if let Mark::Fuse(length) = mark {
            lengths.push(usize::from(length));
        }
    }
    lengths.sort_unstable();
    // A move takes two fuses at best.
    let mut fuses = lengths.into_iter().enumerate();
    fuses.any(|(due_before, length)| due_before >= 2 * length)
}

/// Whether the twins of a key are all locked, but for keys that need each other. The locks then never
/// open. With goals they need not.
fn has_key_without_partner(board: &Board) -> bool {
    if has_goals(board) || board.count_marks(Mark::Key) == 0 {
        return false;
    }
    let mut keys = [0; MAX_KINDS];
    let mut partners = [0; MAX_KINDS];
    for (pos, kind) in board.tiles() {
        match board.mark(pos) {
            Some(Mark::Key) => keys[kind.index()] += 1,
            Some(Mark::Lock) => {}
            _ => partners[kind.index()] += 1,
        }
    }
    (0..MAX_KINDS).any(|kind| keys[kind] % 2 == 1 && partners[kind] == 0)
}

pub fn has_goals(board: &Board) -> bool {
    board.count_marks(Mark::Goal) > 0
}
