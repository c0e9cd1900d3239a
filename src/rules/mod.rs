//! The board, the pathfinder, the shift rules and board text. No I/O and no clock.

mod board;
mod grid;
mod layout;
mod path;
mod shift;
pub mod text;
mod walls;

pub use board::{Board, Cell, Kind, PairError, Taken};
pub use grid::{Direction, Pair, Pos, Size, SizeError};
pub use layout::Layout;
pub use path::Path;
pub use shift::{Shift, Slide, Sliding, UnknownShift};
pub use walls::{Cross, Walls};

pub const MAX_COLS: u8 = 40;
pub const MAX_ROWS: u8 = 24;
pub const MAX_KINDS: usize = 64;
