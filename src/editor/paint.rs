//! Changes to a layout: brushes, the tools that say where they go, mirroring and resizing.

use super::Region;
use crate::rules::{Along, Board, Cell, Kind, Layout, Mark, Pos, Size};

/// What is put into a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    /// A place for the dealer to fill.
    Slot,
    Tile(Kind),
    Stone,
    Crate,
    Eraser,
    /// A mark. A cell with no tile becomes a slot, to carry it.
    Mark(Mark),
}

/// Which cells a stroke covers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Line,
    Rectangle,
    Fill,
    /// It paints nothing, but marks a [`Region`] or moves the one that is marked.
    Select,
}

/// All that a layout holds at one position.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Contents {
    cell: Cell,
    is_slot: bool,
    mark: Option<Mark>,
}

impl Contents {
    fn plain(cell: Cell) -> Self {
        Self {
            cell,
            is_slot: false,
            mark: None,
        }
    }

    fn slot(mark: Option<Mark>) -> Self {
        Self {
            cell: Cell::Empty,
            is_slot: true,
            mark,
        }
    }

    pub fn is_empty(self) -> bool {
        self == Self::plain(Cell::Empty)
    }

    pub fn at(layout: &Layout, pos: Pos) -> Self {
        Self {
            cell: layout.board.cell(pos),
            is_slot: layout.slots.binary_search(&pos).is_ok(),
            mark: layout.board.mark(pos),
        }
    }

    /// Writes this into a layout, and keeps the layout's slots in reading order.
    pub fn put(self, layout: &mut Layout, pos: Pos) {
        layout.board.set(pos, self.cell);
        layout.board.set_mark(pos, self.mark);
        match layout.slots.binary_search(&pos) {
            Ok(index) if !self.is_slot => {
                layout.slots.remove(index);
            }
            Err(index) if self.is_slot => layout.slots.insert(index, pos),
            _ => {}
        }
    }
}

impl Brush {
    /// Paints one cell. Outside the board it does nothing.
    pub fn paint(self, layout: &mut Layout, pos: Pos) {
        if !layout.board.size().contains(pos) {
            return;
        }
        let contents = match self {
            Self::Slot => Contents::slot(None),
            Self::Tile(kind) => Contents::plain(Cell::Tile(kind)),
            Self::Stone => Contents::plain(Cell::Stone),
            Self::Crate => Contents::plain(Cell::Crate),
            Self::Eraser => Contents::plain(Cell::Empty),
            Self::Mark(mark) => match layout.board.kind(pos) {
                Some(kind) => Contents {
                    cell: Cell::Tile(kind),
                    is_slot: false,
                    mark: Some(mark),
                },
                None => Contents::slot(Some(mark)),
            },
        };
        contents.put(layout, pos);
    }
}

impl Tool {
    pub const ALL: [Self; 5] = [
        Self::Pencil,
        Self::Line,
        Self::Rectangle,
        Self::Fill,
        Self::Select,
    ];

    /// The cells that a stroke covers. A pencil joins its last cell to the next, however fast it
    /// moves.
    pub fn cells(self, layout: &Layout, from: Pos, to: Pos) -> Vec<Pos> {
        match self {
            Self::Pencil | Self::Line => line(from, to),
            Self::Rectangle | Self::Select => Region::between(from, to).cells(),
            Self::Fill => patch(layout, from),
        }
    }
}

/// The cells nearest to the straight line between two cells.
fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    let interpolate = |start: u8, end: u8, step: u8| {
        let distance = f32::from(end) - f32::from(start);
        let travelled = distance * f32::from(step) / f32::from(steps.max(1));
        (f32::from(start) + travelled).round() as u8
    };
    let mut cells = Vec::new();
    for step in 0..=steps {
        let row = interpolate(from.row, to.row, step);
        let col = interpolate(from.col, to.col, step);
        cells.push(Pos::new(row, col));
    }
    cells
}

/// The cells that are joined to `start` by cells that hold the same as it does.
fn patch(layout: &Layout, start: Pos) -> Vec<Pos> {
    let size = layout.board.size();
    let wanted = Contents::at(layout, start);
    let mut cells = vec![start];
    let mut explored = 0;
    while let Some(&pos) = cells.get(explored) {
        for neighbour in pos.neighbours() {
            let is_alike = size.contains(neighbour) && Contents::at(layout, neighbour) == wanted;
            if is_alike && !cells.contains(&neighbour) {
                cells.push(neighbour);
            }
        }
        explored += 1;
    }
    cells
}

/// The layout with its left half mirrored onto the right, or its top half onto the bottom.
pub fn mirrored(layout: &Layout, along: Along) -> Layout {
    let size = layout.board.size();
    let mut mirrored = layout.clone();
    for pos in size.positions() {
        let opposite = match along {
            Along::Row => Pos::new(pos.row, size.cols() + 1 - pos.col),
            Along::Column => Pos::new(size.rows() + 1 - pos.row, pos.col),
        };
        let source = pos.min(opposite);
        Contents::at(layout, source).put(&mut mirrored, pos);
    }
    mirrored
}

/// The layout grown or cut to a size, at the right and the bottom.
pub fn resized(layout: &Layout, size: Size) -> Layout {
    let board = Board::empty(size, layout.board.shift()).with_pushing(layout.board.has_pushing());
    let mut resized = Layout::from(board);
    for pos in size.positions() {
        Contents::at(layout, pos).put(&mut resized, pos);
    }
    resized
}
