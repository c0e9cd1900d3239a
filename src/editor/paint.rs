//! Brushes and tools.

use crate::rules::{Along, Board, Cell, Kind, Layout, Mark, Pos, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Slot,
    Tile(Kind),
    Stone,
    Crate,
    Eraser,
    /// On a cell with no tile it brings a slot.
    Mark(Mark),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Line,
    Rectangle,
    Fill,
}

/// All that a cell holds: whether it is a slot, and its mark.
type Contents = (Cell, bool, Option<Mark>);

fn contents(layout: &Layout, pos: Pos) -> Contents {
    (
        layout.board.cell(pos),
        layout.slots.binary_search(&pos).is_ok(),
        layout.board.mark(pos),
    )
}

/// Slots stay in reading order.
fn put(layout: &mut Layout, pos: Pos, (cell, is_slot, mark): Contents) {
    layout.board.set(pos, cell);
    layout.board.set_mark(pos, mark);
    match (layout.slots.binary_search(&pos), is_slot) {
        (Ok(at), false) => _ = layout.slots.remove(at),
        (Err(at), true) => layout.slots.insert(at, pos),
        _ => {}
    }
}

impl Brush {
    pub fn paint(self, layout: &mut Layout, pos: Pos) {
        let new = match (self, layout.board.cell(pos)) {
            (Self::Slot, _) => (Cell::Empty, true, None),
            (Self::Tile(kind), _) => (Cell::Tile(kind), false, None),
            (Self::Stone, _) => (Cell::Stone, false, None),
            (Self::Crate, _) => (Cell::Crate, false, None),
            (Self::Eraser, _) => (Cell::Empty, false, None),
            (Self::Mark(mark), tile @ Cell::Tile(_)) => (tile, false, Some(mark)),
            (Self::Mark(mark), _) => (Cell::Empty, true, Some(mark)),
        };
        if layout.board.size().contains(pos) {
            put(layout, pos, new);
        }
    }
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Pencil, Self::Line, Self::Rectangle, Self::Fill];

    /// What a stroke covers. A pencil joins its last cell to the next, however fast it moves.
    pub fn cells(self, layout: &Layout, from: Pos, to: Pos) -> Vec<Pos> {
        match self {
            Self::Pencil | Self::Line => {
                let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
                let part = |a: u8, b: u8, step: u8| {
                    (f32::from(a)
                        + (f32::from(b) - f32::from(a)) * f32::from(step) / f32::from(steps.max(1)))
                    .round() as u8
                };
                (0..=steps)
                    .map(|step| {
                        Pos::new(part(from.row, to.row, step), part(from.col, to.col, step))
                    })
                    .collect()
            }
            Self::Rectangle => {
                let is_between = |at: u8, a: u8, b: u8| (a.min(b)..=a.max(b)).contains(&at);
                layout
                    .board
                    .size()
                    .positions()
                    .filter(|pos| {
                        is_between(pos.row, from.row, to.row)
                            && is_between(pos.col, from.col, to.col)
                    })
                    .collect()
            }
            Self::Fill => {
                let (mut cells, mut next) = (vec![from], 0);
                while let Some(pos) = cells.get(next).copied() {
                    let is_alike = |it: &Pos| {
                        layout.board.size().contains(*it)
                            && contents(layout, *it) == contents(layout, from)
                    };
                    let new: Vec<Pos> = pos
                        .neighbours()
                        .into_iter()
                        .filter(|it| is_alike(it) && !cells.contains(it))
                        .collect();
                    cells.extend(new);
                    next += 1;
                }
                cells
            }
        }
    }
}

/// With the left half mirrored onto the right, or the top half onto the bottom.
pub fn mirrored(layout: &Layout, along: Along) -> Layout {
    let (mut mirrored, size) = (layout.clone(), layout.board.size());
    for pos in size.positions() {
        let twin = match along {
            Along::Row => Pos::new(pos.row, size.cols() + 1 - pos.col),
            Along::Column => Pos::new(size.rows() + 1 - pos.row, pos.col),
        };
        put(&mut mirrored, pos, contents(layout, pos.min(twin)));
    }
    mirrored
}

/// Grown or cut at the right and the bottom.
pub fn resized(layout: &Layout, size: Size) -> Layout {
    let mut resized = Layout::from(
        Board::empty(size, layout.board.shift()).with_pushing(layout.board.has_pushing()),
    );
    size.positions()
        .for_each(|pos| put(&mut resized, pos, contents(layout, pos)));
    resized
}
