//! A board in a saved file. It looks like board text, but nothing is guessed in reading it, so that
//! the forgiving reader of what players bring is free to change.

use crate::rules::{Board, Cell, Kind, MAX_KINDS, Size};
use std::fmt::Write;

pub fn encode(board: &Board) -> String {
    let mut text = format!("shift: {}\n", board.shift());
    for pos in board.size().positions() {
        match board.cell(pos) {
            Cell::Empty => text.push('.'),
            Cell::Stone => text.push('#'),
            Cell::Tile(kind) => _ = write!(text, "{}", kind.index() + 1),
        }
        text.push(if pos.col == board.size().cols() { '\n' } else { ' ' });
    }
    text
}

pub fn decode(text: &str) -> Option<Board> {
    let (shift, grid) = text.strip_prefix("shift: ")?.split_once('\n')?;
    let rows: Vec<Vec<&str>> =
        grid.lines().map(|row| row.split_ascii_whitespace().collect()).collect();
    let cols = rows.first()?.len();
    let size =
        Size::new(cols, rows.len()).ok().filter(|_| rows.iter().all(|row| row.len() == cols))?;
    let mut board = Board::empty(size, shift.parse().ok()?);
    for (pos, word) in size.positions().zip(rows.concat()) {
        let cell = match (word, word.parse::<usize>()) {
            (".", _) => Cell::Empty,
            ("#", _) => Cell::Stone,
            (_, Ok(number @ 1..=MAX_KINDS)) => Cell::Tile(Kind::nth(number - 1)),
            _ => return None,
        };
        board.set(pos, cell);
    }
    let pairs_off = board.kind_counts().iter().all(|count| count % 2 == 0);
    (pairs_off && !board.is_cleared()).then_some(board)
}
