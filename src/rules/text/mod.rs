//! Board text: the one format for puzzles, shapes, the clipboard and the command line.

mod cells;
mod decode;
mod read;
mod table;
mod write;

pub use decode::{decode, unicode};
pub use read::{Sheet, UnknownKey, read_board, sheets};

/// The most input that is read from a file, a pipe or the clipboard.
pub const MAX_BYTES: usize = 16 << 20;

/// Why text is not a board. Lines count from 1 over the whole input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TextError {
    TooLarge,
    NotText,
    TooWide {
        line: usize,
    },
    TooTall {
        line: usize,
    },
    TooManyKinds {
        line: usize,
    },
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
    },
    OddKind {
        line: usize,
        kind: String,
        count: usize,
    },
    UnknownRule {
        line: usize,
        rule: String,
    },
    NoTiles {
        line: usize,
    },
    /// Slots, where a finished board is needed.
    Unfilled {
        line: usize,
    },
}

/// As much of a player's text as a message or a title can show, without control characters.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 48;
    let mut shown = text.chars().filter(|c| !c.is_control());
    let mut excerpt: String = shown.by_ref().take(MOST).collect();
    excerpt.extend(shown.next().map(|_| '…'));
    excerpt
}
