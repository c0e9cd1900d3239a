//! A board with slots for the dealer to fill.

use super::{Board, Cell, Extra, Mechanic, Pos, Shift, Size};

/// A board that is still to be dealt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    /// The stones, the marks and any tiles that are given. The slots are empty here.
    pub board: Board,
    /// The cells that the dealer fills with tiles.
    pub slots: Vec<Pos>,
    /// A mechanic that the dealer adds.
    pub extra: Option<Extra>,
}

impl From<Board> for Layout {
    fn from(board: Board) -> Self {
        Self {
            board,
            slots: Vec::new(),
            extra: None,
        }
    }
}

impl Layout {
    /// A layout in which every cell is a slot.
    pub fn rectangle(size: Size, shift: Shift) -> Self {
        Self {
            board: Board::empty(size, shift),
            slots: size.positions().collect(),
            extra: None,
        }
    }

    /// A layout with a slot in place of each tile of a board.
    pub fn outline_of(board: &Board) -> Self {
        let mut outline = Self::from(board.clone());
        for (pos, _) in board.tiles() {
            outline.board.set(pos, Cell::Empty);
            outline.slots.push(pos);
        }
        outline
    }

    /// The layout as a shape to deal on. If it has no slots, each of its tiles stands for one.
    pub fn into_shape(self) -> Self {
        if self.slots.is_empty() {
            Self::outline_of(&self.board)
        } else {
            self
        }
    }

    pub fn with_shift(self, shift: Shift) -> Self {
        Self {
            board: self.board.with_shift(shift),
            ..self
        }
    }

    /// Has the dealer add a mechanic, in place of any of that sort that the layout has.
    pub fn with_extra(mut self, extra: Option<Extra>) -> Self {
        let Some(extra) = extra else {
            return self;
        };
        self.remove(extra.mechanic);
        if extra.mechanic == Mechanic::Push {
            self.board = self.board.with_pushing(true);
        }
        self.extra = Some(extra);
        self
    }

    /// Takes a mechanic's marks or crates off the board. A crate leaves a slot behind.
    fn remove(&mut self, mechanic: Mechanic) {
        for pos in self.board.size().positions() {
            if self.board.mark(pos).map(Mechanic::of_mark) == Some(mechanic) {
                self.board.set_mark(pos, None);
            } else if mechanic == Mechanic::Crate && self.board.cell(pos) == Cell::Crate {
                self.board.set(pos, Cell::Empty);
                self.slots.push(pos);
            }
        }
        self.slots.sort_unstable();
    }

    /// How many tiles the board holds once it is dealt.
    pub fn tile_count(&self) -> usize {
        let slots = self.slots.len();
        let crates = match self.extra {
            Some(extra) if extra.mechanic == Mechanic::Crate => extra.count(slots),
            _ => 0,
        };
        let given_tiles = self.board.tiles().count();
        slots - crates + given_tiles
    }
}
