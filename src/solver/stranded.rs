//! The tiles that no game can take.

use crate::rules::{Board, Cell, Mark, Pos, Shift, Walls};

/// Tiles that are sure to stay on the board however it is played, in reading order.
///
/// Each tile is let go alone as soon as a line joins it to a twin's cell. That frees at least what
/// any game would, so what is left can never go. Where tiles move, this is known only of a board
/// with no move at all.
pub fn never_taken(board: &Board) -> Vec<Pos> {
    let mut standing: Vec<Pos> = board.tiles().map(|(pos, _)| pos).collect();
    let tiles_move = board.shift() != Shift::None || board.has_pushing();
    if tiles_move {
        if !board.moves().is_empty() {
            standing.clear();
        }
        return standing;
    }

    let mut walls = walls_without_crates(board);
    loop {
        let (leaving, staying): (Vec<Pos>, Vec<Pos>) = standing
            .iter()
            .partition(|&&pos| can_leave(board, &walls, &standing, pos));
        if leaving.is_empty() {
            return standing;
        }
        for pos in leaving {
            walls.toggle(pos);
        }
        standing = staying;
    }
}

fn walls_without_crates(board: &Board) -> Walls {
    let mut walls = board.walls().clone();
    for pos in board.size().positions() {
        if board.cell(pos) == Cell::Crate {
            walls.toggle(pos);
        }
    }
    walls
}

/// Whether a line joins the tile at `pos` to a twin's cell, and both tiles could be picked.
fn can_leave(board: &Board, walls: &Walls, standing: &[Pos], pos: Pos) -> bool {
    if !can_be_picked(board, standing, pos) {
        return false;
    }
    board
        .twins(pos)
        .any(|twin| can_be_picked(board, standing, twin) && walls.joins(pos, twin))
}

/// Whether the mark at `pos` lets its tile be picked, once only the `standing` tiles are left.
fn can_be_picked(board: &Board, standing: &[Pos], pos: Pos) -> bool {
    let has_left = |cell: &Pos| board.kind(*cell).is_some() && !standing.contains(cell);
    let is_key = |cell: &Pos| board.mark(*cell) == Some(Mark::Key);
    match board.mark(pos) {
        Some(Mark::Ice) => pos.neighbours().iter().any(has_left),
        Some(Mark::Lock) => !standing.iter().any(is_key),
        _ => true,
    }
}
