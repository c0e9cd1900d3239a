//! A selected rectangle of cells, and moving, copying, flipping and erasing what is in it.

use super::Brush;
use super::paint::Contents;
use crate::rules::{Along, Layout, Pos, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Region {
    pub top_left: Pos,
    pub bottom_right: Pos,
}

impl Region {
    /// The region with these opposite corners.
    pub fn between(one: Pos, other: Pos) -> Self {
        Self {
            top_left: Pos::new(one.row.min(other.row), one.col.min(other.col)),
            bottom_right: Pos::new(one.row.max(other.row), one.col.max(other.col)),
        }
    }

    pub fn contains(self, pos: Pos) -> bool {
        let rows = self.top_left.row..=self.bottom_right.row;
        let cols = self.top_left.col..=self.bottom_right.col;
        rows.contains(&pos.row) && cols.contains(&pos.col)
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> Vec<Pos> {
        let mut cells = Vec::new();
        for row in self.top_left.row..=self.bottom_right.row {
            for col in self.top_left.col..=self.bottom_right.col {
                cells.push(Pos::new(row, col));
            }
        }
        cells
    }

    /// Where the region is once its cell `from` has been dragged towards `to`. It stops at the edge.
    #[must_use]
    pub fn dragged(self, from: Pos, to: Pos, size: Size) -> Self {
        let height = self.bottom_right.row - self.top_left.row;
        let width = self.bottom_right.col - self.top_left.col;
        let row = (self.top_left.row + to.row).saturating_sub(from.row);
        let col = (self.top_left.col + to.col).saturating_sub(from.col);
        let row = row.min(size.rows().saturating_sub(height)).max(1);
        let col = col.min(size.cols().saturating_sub(width)).max(1);
        Self::between(Pos::new(row, col), Pos::new(row + height, col + width))
    }

    pub fn erased(self, layout: &Layout) -> Layout {
        let mut erased = layout.clone();
        for pos in self.cells() {
            Brush::Eraser.paint(&mut erased, pos);
        }
        erased
    }

    /// Draws what the region holds in `source` on `target`, at `place`. Empty cells cover nothing.
    pub fn stamp(self, source: &Layout, place: Self, target: &mut Layout) {
        for (from, to) in self.cells().into_iter().zip(place.cells()) {
            let contents = Contents::at(source, from);
            if !contents.is_empty() {
                contents.put(target, to);
            }
        }
    }

    /// The layout with the region's left and right exchanged, or its top and bottom.
    pub fn flipped(self, layout: &Layout, along: Along) -> Layout {
        let mut flipped = layout.clone();
        for pos in self.cells() {
            let opposite = match along {
                Along::Row => {
                    Pos::new(pos.row, self.top_left.col + self.bottom_right.col - pos.col)
                }
                Along::Column => {
                    Pos::new(self.top_left.row + self.bottom_right.row - pos.row, pos.col)
                }
            };
            Contents::at(layout, opposite).put(&mut flipped, pos);
        }
        flipped
    }
}
