//! Board text, and grids as people paste them from spreadsheets, source code and chat.
//!
//! Reading is lenient, and takes these steps:
//!
//! 1. `sections` cuts the text at dividers and code fences, and gives `key: value` lines to `keys`.
//! 2. A section becomes a `table` of words. If it is an array in source code, `brackets` and `source`
//!    find its rows. Otherwise `grid` does, with `decoration` and `separator`.
//! 3. `cells` says what each word means, with `spelling`, `kinds` and `marks`.

mod brackets;
mod cells;
mod decoration;
mod grid;
mod keys;
mod kinds;
mod marks;
mod sections;
mod separator;
mod source;
mod spelling;
mod table;

pub use sections::{is_dashes, sections_in};
pub use table::bare;
