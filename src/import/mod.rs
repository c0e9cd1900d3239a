//! Reads the boards that players bring: typed, pasted, or saved by another game.
//!
//! Start with [`read_board`] for one finished board, or [`boards_in`] for all the boards of a text.
//! A format is known by its content, never by a file's name. Whatever has to be guessed becomes a
//! [`Warning`]. `docs/boards.md` describes the formats.
//!
//! | Module | Reads |
//! |---|---|
//! | `decode` | Bytes, as text |
//! | `plain` | Board text, and grids from spreadsheets, source code and chat |
//! | `foreign` | Enough of a text to choose among the formats below |
//! | `kmahjongg`, `kyodai`, `mah`, `gnome` | Layouts of Mahjong solitaire, through `solitaire` |
//! | `tiled` | Maps of the editor Tiled |
//! | `points` | Lists of `{x, y}` cells |
//! | `collection` | A folder or a zip of any of these |
//!
//! # Adding a format
//!
//! Write a file that returns its boards, name it in [`Format`], and recognise it in `foreign.rs`.
//! Put a sample and its result in `tests/cases/layouts`.

mod cells;
mod collection;
mod decode;
mod error;
mod foreign;
mod gnome;
mod kmahjongg;
mod kyodai;
mod mah;
mod name;
mod plain;
mod points;
mod proof;
mod read;
mod solitaire;
mod tiled;
mod warning;

pub use collection::{Collection, NamedLayout};
pub use decode::{decode, to_text, to_text_in, zip_names};
pub use error::{Format, TextError};
pub use foreign::{foreign_boards, on_deep_stack};
pub use name::{name_line, renamed};
pub use proof::{proof_in, proof_line};
pub use read::{ParsedBoard, boards_in, read_board};
pub use warning::Warning;

const MEBIBYTE: usize = 1 << 20;

/// The most input that is read from a file, a pipe or the clipboard.
pub const MAX_BYTES: usize = 16 * MEBIBYTE;
/// The most boards in one array, or in one file of another game.
const MOST_BOARDS: usize = 10_000;
