//! The quick way to shift a board that is at rest, under a rule of one pass: only the run of tiles
//! behind a gap moves, each by one cell.

use super::{FastBoard, NO_FACE};
use crate::rules::{Pair, Pos, Shift};

/// A cell with its index worked out in advance.
#[derive(Debug, Clone, Copy)]
pub struct Link {
    pos: Pos,
    index: u16,
}

impl Link {
    /// A corner of the ring. No tile is ever there, so every run ends at it.
    const NOWHERE: Self = Self {
        pos: Pos::new(0, 0),
        index: 0,
    };

    #[inline]
    fn index(self) -> usize {
        usize::from(self.index)
    }
}

/// A line of tiles that each moved by one cell to close a gap.
#[derive(Debug, Clone, Copy)]
pub struct Run {
    /// The gap that was closed.
    gap: Pos,
    /// The cell that was left empty. It is `gap` if no tile moved.
    end: Pos,
}

impl FastBoard {
    /// For each cell, the cell whose tile would take its place. Empty unless the rule has one pass.
    pub(super) fn cells_behind(&self) -> Vec<Link> {
        if self.shift.has_two_passes() || self.shift == Shift::None {
            return Vec::new();
        }
        let size = self.walls.size();
        let pull_on = |pos: Pos| self.shift.pulls(pos, size).next();
        let mut behind = vec![Link::NOWHERE; self.cell_count()];
        for pos in size.positions() {
            let Some(way) = pull_on(pos) else {
                continue;
            };
            let next = pos.step(way.opposite());
            if size.contains(next) && pull_on(next) == Some(way) {
                behind[self.index(pos)] = self.link_to(next);
            }
        }
        behind
    }

    /// Closes the two gaps that a pair has left, and returns the runs in the order that they moved.
    /// The gap further back closes first, since a run ends at a gap.
    #[inline]
    pub(super) fn close_both(&mut self, Pair(first, second): Pair) -> [Run; 2] {
        let behind_first = self.behind[self.index(first)].pos;
        let is_on_the_same_side = (behind_first > first) == (second > first);
        let is_second_further_back = is_on_the_same_side && behind_first != Link::NOWHERE.pos;
        let gaps = if is_second_further_back {
            [second, first]
        } else {
            [first, second]
        };
        gaps.map(|gap| self.close(gap))
    }

    /// Moves each tile of the run behind a gap forward by one cell.
    #[inline]
    fn close(&mut self, gap: Pos) -> Run {
        let mut hole = self.link_to(gap);
        loop {
            let next = self.behind[hole.index()];
            if self.faces[next.index()] == NO_FACE {
                break;
            }
            let tile = self.read_tile(next.index());
            self.write_tile(hole.index(), hole.pos, tile);
            hole = next;
        }
        self.faces[hole.index()] = NO_FACE;
        self.walls.toggle(gap);
        self.walls.toggle(hole.pos);
        Run { gap, end: hole.pos }
    }

    /// Moves the tiles of a run back to where they were before [`Self::close`].
    #[inline]
    pub(super) fn reopen(&mut self, run: Run) {
        let mut cell = self.link_to(run.gap);
        let mut carried = self.read_tile(cell.index());
        self.faces[cell.index()] = NO_FACE;
        while cell.pos != run.end {
            cell = self.behind[cell.index()];
            let displaced = self.read_tile(cell.index());
            self.write_tile(cell.index(), cell.pos, carried);
            carried = displaced;
        }
        self.walls.toggle(run.gap);
        self.walls.toggle(run.end);
    }

    #[inline]
    fn link_to(&self, pos: Pos) -> Link {
        Link {
            pos,
            index: self.index(pos) as u16,
        }
    }
}
