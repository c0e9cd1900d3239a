//! Finds the parts of the window in which two frames differ.

use iced::Rectangle;
use rustc_hash::FxHashSet;

/// The side of the squares in which changes are counted.
const CELL: i32 = 16;

/// Whole pixels. The right and the bottom are just outside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// Every pixel that `bounds` touches.
    pub fn round(bounds: Rectangle) -> Self {
        Self {
            left: bounds.x.floor() as i32,
            top: bounds.y.floor() as i32,
            right: (bounds.x + bounds.width).ceil() as i32,
            bottom: (bounds.y + bounds.height).ceil() as i32,
        }
    }

    pub fn sized(left: i32, top: i32, width: u32, height: u32) -> Self {
        Self {
            left,
            top,
            right: left.saturating_add_unsigned(width),
            bottom: top.saturating_add_unsigned(height),
        }
    }

    /// The part that is inside `other`, if any.
    #[inline]
    pub fn within(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self {
            left,
            top,
            right,
            bottom,
        })
    }
}

/// Where a shape was, and a hash of its look.
pub type Trace = (Area, u64);

/// For each square of the window, whether it has changed.
pub struct Damage {
    window: Area,
    rows: Vec<Vec<bool>>,
}

impl Damage {
    fn none(window: Area) -> Self {
        let cells = |length: i32| (length + CELL - 1) as usize / CELL as usize;
        Self {
            window,
            rows: vec![vec![false; cells(window.right)]; cells(window.bottom)],
        }
    }

    /// What has come or gone, and what has changed its place in the order of painting.
    pub fn between(before: &[Trace], after: &[Trace], window: Area) -> Self {
        let mut damage = Self::none(window);
        let [old, new] = [(before, after), (after, before)].map(|(these, those)| {
            let those: FxHashSet<&Trace> = those.iter().collect();
            let (kept, changed): (Vec<&Trace>, Vec<_>) =
                these.iter().partition(|it| those.contains(it));
            changed.into_iter().for_each(|trace| damage.add(trace.0));
            kept
        });
        for at in (0..old.len().max(new.len())).filter(|&at| old.get(at) != new.get(at)) {
            old.get(at)
                .into_iter()
                .chain(new.get(at))
                .for_each(|trace| damage.add(trace.0));
        }
        damage
    }

    pub fn window(&self) -> Area {
        self.window
    }

    fn add(&mut self, area: Area) {
        let Some(area) = area.within(self.window) else {
            return;
        };
        let cells = |from: i32, to: i32| (from / CELL) as usize..=((to - 1) / CELL) as usize;
        for row in &mut self.rows[cells(area.top, area.bottom)] {
            row[cells(area.left, area.right)].fill(true);
        }
    }

    /// Rectangles that cover all of `changes` once.
    pub fn regions<'a>(changes: impl Iterator<Item = &'a Self>, window: Area) -> Vec<Area> {
        let mut all = Self::none(window);
        for change in changes {
            let cells = all
                .rows
                .iter_mut()
                .flatten()
                .zip(change.rows.iter().flatten());
            cells.for_each(|(cell, is_changed)| *cell |= is_changed);
        }
        let mut regions: Vec<Area> = Vec::new();
        for (row, top) in all.rows.iter().zip((0..).step_by(CELL as usize)) {
            let mut right = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let left = right;
                right += run.len() as i32 * CELL;
                let is_above =
                    |it: &&mut Area| (it.left, it.right, it.bottom) == (left, right, top);
                match regions.iter_mut().rev().find(is_above) {
                    _ if !run[0] => {}
                    Some(above) => above.bottom += CELL,
                    None => regions.push(Area {
                        left,
                        top,
                        right,
                        bottom: top + CELL,
                    }),
                }
            }
        }
        regions
            .into_iter()
            .filter_map(|region| region.within(window))
            .collect()
    }
}
