//! A board with slots for the dealer to fill.

use super::{Board, Cell, Pos, Shift, Size};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    /// The stones and any tiles that are given. The slots are empty here.
    pub board: Board,
    pub slots: Vec<Pos>,
}

impl Layout {
    pub fn rectangle(size: Size, shift: Shift) -> Self {
        Self { board: Board::empty(size, shift), slots: size.positions().collect() }
    }

    /// The shape of a board: a slot for each of its tiles.
    pub fn outline_of(board: &Board) -> Self {
        let slots: Vec<Pos> = board.tiles().map(|(pos, _)| pos).collect();
        let mut board = board.clone();
        slots.iter().for_each(|&pos| board.set(pos, Cell::Empty));
        Self { board, slots }
    }

    /// A board with no slots, given where a shape is wanted, stands for its outline.
    pub fn into_shape(self) -> Self {
        if self.slots.is_empty() { Self::outline_of(&self.board) } else { self }
    }

    pub fn with_shift(self, shift: Shift) -> Self {
        Self { board: self.board.with_shift(shift), ..self }
    }

    /// How many tiles the board holds once it is dealt.
    pub fn tile_count(&self) -> usize {
        self.slots.len() + self.board.tiles().count()
    }
}
