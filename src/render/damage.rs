//! Finds the parts of the window in which two frames differ.

use iced::Rectangle;
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;

/// The side, in pixels, of the squares in which changes are counted.
const SQUARE: i32 = 16;

/// A rectangle of whole pixels. The right and the bottom are just outside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// Every pixel that `bounds` touches.
    pub fn covering(bounds: Rectangle) -> Self {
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

    #[inline]
    pub fn width(self) -> u32 {
        self.right.abs_diff(self.left)
    }

    #[inline]
    pub fn height(self) -> u32 {
        self.bottom.abs_diff(self.top)
    }

    /// The pixels that are in both areas, if there are any.
    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        let has_pixels = shared.left < shared.right && shared.top < shared.bottom;
        has_pixels.then_some(shared)
    }
}

/// What is kept of a figure to compare it with those of the next frame.
#[derive(PartialEq, Eq, Hash)]
pub struct Trace {
    pub area: Area,
    /// A hash of how the figure looks.
    pub look: u64,
}

/// For each square of the window, whether it has changed.
pub struct Damage {
    window: Area,
    rows: Vec<Vec<bool>>,
}

impl Damage {
    fn none(window: Area) -> Self {
        let columns = window.width().div_ceil(SQUARE as u32) as usize;
        let rows = window.height().div_ceil(SQUARE as u32) as usize;
        Self {
            window,
            rows: vec![vec![false; columns]; rows],
        }
    }

    /// The squares in which a figure has come, gone, or changed its place in the order of painting.
    pub fn between(before: &[Trace], after: &[Trace], window: Area) -> Self {
        let mut damage = Self::none(window);
        let old_order = damage.mark_unshared(before, after);
        let new_order = damage.mark_unshared(after, before);
        for i in 0..old_order.len().max(new_order.len()) {
            let old = old_order.get(i);
            let new = new_order.get(i);
            if old == new {
                continue;
            }
            if let Some(trace) = old {
                damage.mark(trace.area);
            }
            if let Some(trace) = new {
                damage.mark(trace.area);
            }
        }
        damage
    }

    /// The squares that are in any of `changes`.
    pub fn union<'a>(changes: impl Iterator<Item = &'a Self>, window: Area) -> Self {
        let mut all = Self::none(window);
        for change in changes {
            let squares = all.rows.iter_mut().flatten();
            for (square, is_changed) in squares.zip(change.rows.iter().flatten()) {
                *square |= is_changed;
            }
        }
        all
    }

    pub fn window(&self) -> Area {
        self.window
    }

    /// Rectangles that cover each changed square once.
    pub fn regions(&self) -> Vec<Area> {
        let mut regions = Vec::new();
        let mut top = 0;
        for row in &self.rows {
            let mut left = 0;
            for run in row.chunk_by(|square, next| square == next) {
                let strip = Area {
                    left,
                    top,
                    right: left + run.len() as i32 * SQUARE,
                    bottom: top + SQUARE,
                };
                let is_changed = run[0];
                if is_changed {
                    add_strip(&mut regions, strip);
                }
                left = strip.right;
            }
            top += SQUARE;
        }
        regions
            .into_iter()
            .filter_map(|region| region.intersection(self.window))
            .collect()
    }

    /// Marks the figures of `frame` that are not in `other_frame`, and returns the rest in order.
    fn mark_unshared<'a>(&mut self, frame: &'a [Trace], other_frame: &[Trace]) -> Vec<&'a Trace> {
        let others: FxHashSet<&Trace> = other_frame.iter().collect();
        let mut shared = Vec::new();
        for trace in frame {
            if others.contains(trace) {
                shared.push(trace);
            } else {
                self.mark(trace.area);
            }
        }
        shared
    }

    /// Marks every square that `area` touches as changed.
    fn mark(&mut self, area: Area) {
        let Some(area) = area.intersection(self.window) else {
            return;
        };
        for row in &mut self.rows[squares_touched(area.top, area.bottom)] {
            row[squares_touched(area.left, area.right)].fill(true);
        }
    }
}

/// The squares of a row or a column that hold the pixels `start..end`.
fn squares_touched(start: i32, end: i32) -> RangeInclusive<usize> {
    let first = start / SQUARE;
    let last = (end - 1) / SQUARE;
    first as usize..=last as usize
}

/// Joins a strip to the region right above it if that has the same sides, or else adds it alone.
fn add_strip(regions: &mut Vec<Area>, strip: Area) {
    let above = regions.iter_mut().rev().find(|region| {
        region.left == strip.left && region.right == strip.right && region.bottom == strip.top
    });
    match above {
        Some(region) => region.bottom = strip.bottom,
        None => regions.push(strip),
    }
}
