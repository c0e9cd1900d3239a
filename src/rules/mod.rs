//! The board, the pathfinder, the shift rules and board text. No I/O and no clock.

mod board;
mod grid;
mod layout;
mod mark;
mod mechanic;
mod moves;
mod path;
mod push;
mod shift;
pub mod text;
mod walls;

pub use board::{Board, Cell, Kind};
pub use grid::{Direction, Pair, Pos, Size, SizeError};
pub use layout::Layout;
pub use mark::{LONGEST_FUSE, Mark, MarkError};
pub use mechanic::{Extra, Mechanic};
pub use moves::{Obstacle, PairError, Taken};
pub use path::Path;
pub use push::{Along, Move};
pub use shift::{Shift, Slide, Sliding, UnknownShift};
pub use walls::{Cross, Walls};

pub const MAX_COLS: u8 = 40;
pub const MAX_ROWS: u8 = 24;
pub const MAX_KINDS: usize = 64;
