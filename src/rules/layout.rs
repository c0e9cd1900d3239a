//! A board with slots for the dealer to fill.

use super::{Board, Cell, Extra, Mechanic, Pos, Shift, Size};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    /// The stones, the marks and any tiles that are given. The slots are empty here.
    pub board: Board,
    pub slots: Vec<Pos>,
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
    pub fn rectangle(size: Size, shift: Shift) -> Self {
        Self {
            slots: size.positions().collect(),
            ..Board::empty(size, shift).into()
        }
    }

    /// The shape of a board: a slot for each of its tiles.
    pub fn outline_of(board: &Board) -> Self {
        let slots: Vec<Pos> = board.tiles().map(|(pos, _)| pos).collect();
        let mut board = board.clone();
        slots.iter().for_each(|&pos| board.set(pos, Cell::Empty));
        Self {
            slots,
            ..board.into()
        }
    }

    /// A board with no slots, given where a shape is wanted, stands for its outline.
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
        let Some(Extra { mechanic, .. }) = extra else {
            return self;
        };
        for pos in self.board.size().positions() {
            if self.board.mark(pos).map(Mechanic::of_mark) == Some(mechanic) {
                self.board.set_mark(pos, None);
            } else if mechanic == Mechanic::Crate && self.board.cell(pos) == Cell::Crate {
                self.board.set(pos, Cell::Empty);
                self.slots.push(pos);
            }
        }
        self.slots.sort_unstable();
        let has_pushing = self.board.has_pushing() || mechanic == Mechanic::Push;
        Self {
            board: self.board.with_pushing(has_pushing),
            extra,
            ..self
        }
    }

    /// How many tiles the board holds once it is dealt.
    pub fn tile_count(&self) -> usize {
        let crates = self.extra.filter(|extra| extra.mechanic == Mechanic::Crate);
        self.slots.len() - crates.map_or(0, |extra| extra.count(self.slots.len()))
            + self.board.tiles().count()
    }
}
