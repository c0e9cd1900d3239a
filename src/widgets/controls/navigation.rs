//! Finds the control that Tab or an arrow key leads to.

use crate::rules::Direction;
use crate::widgets::Control;
use iced::Rectangle;

/// What a gap to the side costs, where the same distance ahead costs 1.
const SIDEWAYS_COST: f32 = 6.0;
/// What it costs to start at another left or top edge. This only settles ties.
const MISALIGNMENT_COST: f32 = 0.01;

/// The control that follows the one at `index` in the layout. After the last comes the first.
pub fn next_in_layout<M>(index: usize, backwards: bool, controls: &[Control<M>]) -> &Control<M> {
    let mut order: Vec<usize> = (0..controls.len()).collect();
    order.sort_by_key(|&i| controls[i].place);
    if backwards {
        order.reverse();
    }
    let next_turn = match order.iter().position(|&i| i == index) {
        Some(turn) => (turn + 1) % order.len(),
        None => 0,
    };
    &controls[order[next_turn]]
}

/// The control that lies most nearly in `direction` from the bounds `from`.
pub fn nearest<M>(
    from: Rectangle,
    direction: Direction,
    controls: &[Control<M>],
) -> Option<&Control<M>> {
    let start = Spans::of(from, direction);
    let spans_of = |control: &Control<M>| Spans::of(control.bounds, direction);
    let cost_of = |control: &Control<M>| start.cost_to(spans_of(control));
    controls
        .iter()
        .filter(|control| spans_of(control).is_ahead_of(start))
        .min_by(|one, other| cost_of(one).total_cmp(&cost_of(other)))
}

/// A stretch of one axis.
#[derive(Clone, Copy)]
struct Span {
    start: f32,
    end: f32,
}

impl Span {
    fn new(start: f32, length: f32) -> Self {
        Self {
            start,
            end: start + length,
        }
    }

    /// The same stretch, on an axis that points the other way.
    fn mirrored(self) -> Self {
        Self {
            start: -self.end,
            end: -self.start,
        }
    }

    /// The distance between two spans, which is 0 if they overlap.
    fn gap_to(self, other: Self) -> f32 {
        let gap_after = other.start - self.end;
        let gap_before = self.start - other.end;
        gap_after.max(gap_before).max(0.0)
    }
}

/// A rectangle, measured along a direction of travel and across it.
#[derive(Clone, Copy)]
struct Spans {
    along: Span,
    across: Span,
}

impl Spans {
    fn of(bounds: Rectangle, direction: Direction) -> Self {
        let horizontal = Span::new(bounds.x, bounds.width);
        let vertical = Span::new(bounds.y, bounds.height);
        let along = match direction {
            Direction::Right => horizontal,
            Direction::Left => horizontal.mirrored(),
            Direction::Down => vertical,
            Direction::Up => vertical.mirrored(),
        };
        let across = match direction {
            Direction::Left | Direction::Right => vertical,
            Direction::Up | Direction::Down => horizontal,
        };
        Self { along, across }
    }

    /// Whether it starts at the middle of `other`, or beyond.
    fn is_ahead_of(self, other: Self) -> bool {
        self.along.start >= other.along.start.midpoint(other.along.end)
    }

    /// How far away `target` feels. The lowest cost wins.
    fn cost_to(self, target: Self) -> f32 {
        // A control in another row is no nearer for starting before a wide one has ended.
        let distance = (target.along.start - self.along.end).max(0.0);
        let sideways = self.across.gap_to(target.across);
        let misalignment = (target.across.start - self.across.start).abs();
        distance + SIDEWAYS_COST * sideways + MISALIGNMENT_COST * misalignment
    }
}
