//! Board text: the one format for puzzles, shapes, the clipboard and the command line.

mod cells;
mod decode;
mod error;
mod read;
mod table;
mod write;

pub use decode::{decode, unicode};
pub use error::{TextError, UnknownKey};
pub use read::{ParsedBoard, boards_in, read_board};

/// The most input that is read from a file, a pipe or the clipboard.
pub const MAX_BYTES: usize = 16 << 20;
