//! The quick way to shift a board that is at rest, under a rule of one pass: only the run of tiles
//! behind a gap moves, each by one cell.

use super::{FastBoard, NO_FACE, Occupant};
use crate::rules::{Pair, Pos, Shift};

/// A cell in both its forms. The default is a corner of the ring, where no tile ever is.
#[derive(Debug, Clone, Copy, Default)]
pub struct Step {
    pos: Pos,
    index: u16,
}

impl FastBoard {
    /// Empty under any other rule.
    pub(super) fn cells_behind(&self) -> Vec<Step> {
        if self.shift.has_two_passes() || self.shift == Shift::None {
            return Vec::new();
        }
        let (size, mut behind) = (self.walls.size(), vec![Step::default(); self.cell_count()]);
        let pull = |pos: Pos| self.shift.pulls(pos, size).next();
        for pos in size.positions() {
            let next = pull(pos).map(|way| pos.step(way.opposite()));
            if let Some(next) = next.filter(|&next| size.contains(next) && pull(next) == pull(pos))
            {
                behind[self.index(pos)] = Step {
                    pos: next,
                    index: self.index(next) as u16,
                };
            }
        }
        behind
    }

    /// Returns each gap, with where it went. The one further back closes first, since a run ends at a gap.
    #[inline]
    pub(super) fn close_both(&mut self, Pair(a, b): Pair) -> [(Pos, Pos); 2] {
        let behind = self.behind[self.index(a)].pos;
        let is_ahead = (behind > a) == (b > a) && behind != Pos::default();
        if is_ahead { [b, a] } else { [a, b] }.map(|gap| (gap, self.close(gap)))
    }

    /// Moves the run of tiles behind a gap up by one. Returns where the gap is then.
    #[inline]
    fn close(&mut self, gap: Pos) -> Pos {
        let mut at = Step {
            pos: gap,
            index: self.index(gap) as u16,
        };
        loop {
            let next = self.behind[usize::from(at.index)];
            if self.faces[usize::from(next.index)] == NO_FACE {
                break;
            }
            let (tenant, face) = (
                self.grid[usize::from(next.index)],
                self.faces[usize::from(next.index)],
            );
            self.settle(at, tenant, face);
            at = next;
        }
        self.faces[usize::from(at.index)] = NO_FACE;
        self.walls.toggle(gap);
        self.walls.toggle(at.pos);
        at.pos
    }

    /// The inverse of [`Self::close`].
    #[inline]
    pub(super) fn reopen(&mut self, gap: Pos, end: Pos) {
        let mut at = Step {
            pos: gap,
            index: self.index(gap) as u16,
        };
        let index = usize::from(at.index);
        let mut carried = (
            self.grid[index],
            std::mem::replace(&mut self.faces[index], NO_FACE),
        );
        while at.pos != end {
            at = self.behind[usize::from(at.index)];
            let next = (
                self.grid[usize::from(at.index)],
                self.faces[usize::from(at.index)],
            );
            self.settle(at, carried.0, carried.1);
            carried = next;
        }
        self.walls.toggle(gap);
        self.walls.toggle(end);
    }

    #[inline]
    fn settle(&mut self, at: Step, tenant: Occupant, face: u8) {
        (
            self.grid[usize::from(at.index)],
            self.faces[usize::from(at.index)],
        ) = (tenant, face);
        self.spots[usize::from(tenant.spot)] = at.pos;
    }
}
