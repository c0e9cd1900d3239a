//! A board in a saved file. It is board text in its shortest form, which `rules` reads strictly.

use crate::rules::{Board, Cell, Layout, Pos};
use std::fmt::Write;
use std::str::FromStr;

/// How the first line begins, and the line that follows it if tiles can push.
const SHIFT_KEY: &str = "shift: ";
const PUSH_LINE: &str = "push: yes\n";

pub fn encode(board: &Board) -> String {
    encode_with(board, &[])
}

/// Writes a board with `?` in each of `slots`.
pub fn encode_with(board: &Board, slots: &[Pos]) -> String {
    let mut text = format!("{SHIFT_KEY}{}\n", board.shift());
    if board.has_pushing() {
        text += PUSH_LINE;
    }
    // Writing to a `String` cannot fail.
    for pos in board.size().positions() {
        match board.cell(pos) {
            Cell::Empty if slots.contains(&pos) => text.push('?'),
            Cell::Empty => text.push('.'),
            Cell::Stone => text.push('#'),
            Cell::Crate => text.push('%'),
            Cell::Tile(kind) => _ = write!(text, "{}", kind.index() + 1),
        }
        if let Some(mark) = board.mark(pos) {
            _ = write!(text, "+{mark}");
        }
        let ends_row = pos.col == board.size().cols();
        text.push(if ends_row { '\n' } else { ' ' });
    }
    text
}

/// Reads a board that can be played, or returns `None` for anything else.
pub fn decode(text: &str) -> Option<Board> {
    decode_as(text)
}

/// Reads any layout, even one that cannot be played, as a draft may be.
pub fn decode_any(text: &str) -> Option<Layout> {
    decode_as(text)
}

fn decode_as<T: FromStr>(text: &str) -> Option<T> {
    if !text.starts_with(SHIFT_KEY) {
        return None;
    }
    text.parse().ok()
}
