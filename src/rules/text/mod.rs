//! Board text: the one format for puzzles, shapes, the clipboard and the command line.
//!
//! `read` cuts text into sections and takes their keys. `source` or `grid` finds the rows of words in
//! a section, and `cells` says what each word means. Whatever one of them guesses is a [`Warning`].

mod cells;
mod decode;
mod error;
mod grid;
mod marks;
mod read;
mod source;
mod table;
mod warning;
mod write;

pub use decode::{decode, unicode};
pub use error::TextError;
pub use marks::MarkProblem;
pub use read::{ParsedBoard, boards_in, read_board};
pub use warning::Warning;

/// The most input that is read from a file, a pipe or the clipboard.
pub const MAX_BYTES: usize = 16 << 20;
