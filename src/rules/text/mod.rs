//! Board text: the one format for puzzles, shapes, the clipboard and the command line.
//!
//! Start with [`read_board`] for one finished board, or [`boards_in`] for all the boards of a text.
//! To write a board, format it with `Display`. `docs/boards.md` describes the format.
//!
//! People paste boards from spreadsheets, source code and chat, so reading is lenient. Whatever a
//! step has to guess becomes a [`Warning`]. The steps are:
//!
//! 1. `decode` turns bytes into plain text.
//! 2. `sections` cuts the text at dividers and code fences, and gives `key: value` lines to `keys`.
//! 3. A section becomes a `table` of words. If it is an array in source code, `brackets` and `source`
//!    find its rows. Otherwise `grid` does, with `decoration` and `separator`.
//! 4. `cells` says what each word means, with `spelling`, `kinds` and `marks`.

mod brackets;
mod cells;
mod decode;
mod decoration;
mod error;
mod grid;
mod keys;
mod kinds;
mod marks;
mod name;
mod read;
mod sections;
mod separator;
mod source;
mod spelling;
mod table;
mod warning;
mod write;

pub use decode::{decode, unicode};
pub use error::TextError;
pub use marks::MarkProblem;
pub use name::{name_line, renamed};
pub use read::{ParsedBoard, boards_in, read_board};
pub use warning::Warning;

const MEBIBYTE: usize = 1 << 20;

/// The most input that is read from a file, a pipe or the clipboard.
pub const MAX_BYTES: usize = 16 * MEBIBYTE;
