//! Adds a mechanic to a layout, at random.

use crate::rules::{Cell, Extra, LONGEST_FUSE, Layout, Mark, Mechanic, Pos};
use crate::solver::quick::Rng;
use rand::seq::SliceRandom;

/// The layout with its extra in place.
pub fn sprinkled(layout: &Layout, rng: &mut Rng) -> Layout {
    let mut layout = layout.clone();
    let Some(extra @ Extra { mechanic, .. }) = layout.extra.take() else {
        return layout;
    };
    let (count, pairs) = (extra.count(layout.slots.len()), layout.slots.len() / 2);
    let mut cells: Vec<Pos> = layout.slots.clone();
    cells.shuffle(rng);
    // A key is the last to be replaced, since its locks need it.
    cells.sort_by_key(|&pos| layout.board.mark(pos).map(|mark| mark == Mark::Key));
    let keys = count.div_ceil(6);
    for (nth, pos) in cells
        .into_iter()
        .take(count + if mechanic == Mechanic::Lock { keys } else { 0 })
        .enumerate()
    {
        let mark = match mechanic {
            Mechanic::Ice => Some(Mark::Ice),
            Mechanic::Lock => Some(if nth < keys { Mark::Key } else { Mark::Lock }),
            Mechanic::Veil => Some(Mark::Veil),
            Mechanic::Clock => Some(Mark::Clock),
            Mechanic::Goal => Some(Mark::Goal),
            // They fall due one after another, from a third of the way through the game.
            Mechanic::Fuse => Some(Mark::Fuse(
                (2 + pairs / 3 + nth * pairs / 2 / count).min(LONGEST_FUSE.into()) as u8,
            )),
            Mechanic::Crate | Mechanic::Push => None,
        };
        layout.board.set_mark(pos, mark);
        if mechanic == Mechanic::Crate {
            layout.board.set(pos, Cell::Crate);
            layout.slots.retain(|&slot| slot != pos);
        }
    }
    layout
}
