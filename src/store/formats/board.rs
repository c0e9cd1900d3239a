//! A board in a saved file. It looks like board text, but nothing is guessed in reading it, so that
//! the forgiving reader of what players bring is free to change.

use crate::rules::text::MarkProblem;
use crate::rules::{Board, Cell, Kind, Layout, MAX_KINDS, Pos, Size};
use std::fmt::Write;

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
    let Layout { board, slots, .. } = decode_any(text)?;
    if !slots.is_empty() {
        return None;
    }
    let pairs_off = board.kind_counts().iter().all(|count| count % 2 == 0);
    let is_playable = pairs_off && !board.is_won() && MarkProblem::find(&board).is_none();
    is_playable.then_some(board)
}

/// Reads any layout, even one that cannot be played, as a draft may be.
pub fn decode_any(text: &str) -> Option<Layout> {
    let (shift, rest) = text.strip_prefix(SHIFT_KEY)?.split_once('\n')?;
    let shift = shift.parse().ok()?;
    let has_pushing = rest.starts_with(PUSH_LINE);
    let grid = rest.strip_prefix(PUSH_LINE).unwrap_or(rest);

    let rows: Vec<Vec<&str>> = grid
        .lines()
        .map(|row| row.split_ascii_whitespace().collect())
        .collect();
    let cols = rows.first()?.len();
    if rows.iter().any(|row| row.len() != cols) {
        return None;
    }
    let size = Size::new(cols, rows.len()).ok()?;

    let mut layout = Layout::from(Board::empty(size, shift).with_pushing(has_pushing));
    for (pos, word) in size.positions().zip(rows.concat()) {
        decode_word(&mut layout, pos, word)?;
    }
    Some(layout)
}

/// Puts a word such as `.`, `?` or `12+ice` into a layout. Returns `None` if it is no such word.
fn decode_word(layout: &mut Layout, pos: Pos, word: &str) -> Option<()> {
    let (symbol, mark) = match word.split_once('+') {
        Some((symbol, mark)) => (symbol, Some(mark)),
        None => (word, None),
    };
    layout.board.set(pos, decode_cell(symbol)?);
    let is_slot = symbol == "?";
    if is_slot {
        layout.slots.push(pos);
    }
    if let Some(mark) = mark {
        let can_carry_mark = is_slot || layout.board.kind(pos).is_some();
        if !can_carry_mark {
            return None;
        }
        let mark = mark.parse().ok()?;
        layout.board.set_mark(pos, Some(mark));
    }
    Some(())
}

fn decode_cell(symbol: &str) -> Option<Cell> {
    match symbol {
        "." | "?" => Some(Cell::Empty),
        "#" => Some(Cell::Stone),
        "%" => Some(Cell::Crate),
        _ => match symbol.parse() {
            Ok(number @ 1..=MAX_KINDS) => Some(Cell::Tile(Kind::nth(number - 1))),
            _ => None,
        },
    }
}
