//! Adds a mechanic to a layout, at random.

use crate::rules::{Cell, LONGEST_FUSE, Layout, Mark, Mechanic, Pos};
use crate::solver::quick::Rng;
use rand::seq::SliceRandom;

const LOCKS_PER_KEY: usize = 6;
/// The length of the first fuse on even the smallest board.
const SHORTEST_FUSE: usize = 2;

/// What a slot has already. Slots are used in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Holding {
    Nothing,
    OtherMark,
    /// A key is the last to be replaced, since its locks need it.
    Key,
}

/// The layout with its extra in place.
pub fn sprinkled(layout: &Layout, rng: &mut Rng) -> Layout {
    let mut layout = layout.clone();
    let Some(extra) = layout.extra.take() else {
        return layout;
    };
    let count = extra.count(layout.slots.len());
    let pairs = layout.slots.len() / 2;
    let keys = if extra.mechanic == Mechanic::Lock {
        count.div_ceil(LOCKS_PER_KEY)
    } else {
        0
    };

    let cells = random_slots(&layout, keys + count, rng);
    for (nth, pos) in cells.into_iter().enumerate() {
        let mark = match extra.mechanic {
            Mechanic::Ice => Some(Mark::Ice),
            Mechanic::Lock if nth < keys => Some(Mark::Key),
            Mechanic::Lock => Some(Mark::Lock),
            Mechanic::Veil => Some(Mark::Veil),
            Mechanic::Clock => Some(Mark::Clock),
            Mechanic::Goal => Some(Mark::Goal),
            Mechanic::Fuse => Some(nth_fuse(nth, count, pairs)),
            Mechanic::Crate | Mechanic::Push => None,
        };
        layout.board.set_mark(pos, mark);
        if extra.mechanic == Mechanic::Crate {
            layout.board.set(pos, Cell::Crate);
            layout.slots.retain(|&slot| slot != pos);
        }
    }
    layout
}

/// Chooses `count` slots, and one that has a mark only when the others have run out.
fn random_slots(layout: &Layout, count: usize, rng: &mut Rng) -> Vec<Pos> {
    let mut slots = layout.slots.clone();
    slots.shuffle(rng);
    slots.sort_by_key(|&pos| match layout.board.mark(pos) {
        None => Holding::Nothing,
        Some(Mark::Key) => Holding::Key,
        Some(_) => Holding::OtherMark,
    });
    slots.truncate(count);
    slots
}

/// One of `count` fuses in a game of so many `pairs`. They fall due one after another, from a third
/// of the way through the game, and are spread over half of it.
fn nth_fuse(nth: usize, count: usize, pairs: usize) -> Mark {
    let first_due = SHORTEST_FUSE + pairs / 3;
    let delay = nth * pairs / 2 / count;
    let length = (first_due + delay).min(usize::from(LONGEST_FUSE));
    Mark::Fuse(length as u8)
}
