//! The tiles that no game can take.

use crate::rules::{Board, Cell, Mark, Pos, Shift};

/// Each tile is let go alone as soon as a line joins it to a twin's cell. That frees at least what
/// any game would, so what is left can never go. Where tiles move, this is known only of a board
/// with no move at all.
pub fn never_taken(board: &Board) -> Vec<Pos> {
    let mut left: Vec<Pos> = board.tiles().map(|(pos, _)| pos).collect();
    if board.shift() != Shift::None || board.has_pushing() {
        return if board.moves().is_empty() {
            left
        } else {
            Vec::new()
        };
    }
    let mut walls = board.walls().clone();
    board
        .size()
        .positions()
        .filter(|&pos| board.cell(pos) == Cell::Crate)
        .for_each(|pos| walls.toggle(pos));
    loop {
        let is_free = |pos: Pos| match board.mark(pos) {
            Some(Mark::Ice) => pos
                .neighbours()
                .iter()
                .any(|it| board.kind(*it).is_some() && !left.contains(it)),
            Some(Mark::Lock) => left.iter().all(|&it| board.mark(it) != Some(Mark::Key)),
            _ => true,
        };
        let can_go = |&pos: &Pos| {
            is_free(pos)
                && board
                    .twins(pos)
                    .any(|twin| is_free(twin) && walls.joins(pos, twin))
        };
        let (going, staying): (Vec<Pos>, Vec<Pos>) = left.iter().copied().partition(can_go);
        if going.is_empty() {
            return left;
        }
        going.into_iter().for_each(|pos| walls.toggle(pos));
        left = staying;
    }
}
