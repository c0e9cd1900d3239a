//! A board in a saved file. It looks like board text, but nothing is guessed in reading it, so that
//! the forgiving reader of what players bring is free to change.

use crate::rules::text::MarkProblem;
use crate::rules::{Board, Cell, Kind, Layout, MAX_KINDS, Pos, Size};
use std::fmt::Write;

pub fn encode(board: &Board) -> String {
    encode_with(board, &[])
}

pub fn encode_with(board: &Board, slots: &[Pos]) -> String {
    let mut text = format!("shift: {}\n", board.shift());
    if board.has_pushing() {
        text += "push: yes\n";
    }
    for pos in board.size().positions() {
        match board.cell(pos) {
            Cell::Empty => text.push(if slots.contains(&pos) { '?' } else { '.' }),
            Cell::Stone => text.push('#'),
            Cell::Crate => text.push('%'),
            Cell::Tile(kind) => _ = write!(text, "{}", kind.index() + 1),
        }
        _ = board.mark(pos).map(|mark| write!(text, "+{mark}"));
        text.push(if pos.col == board.size().cols() {
            '\n'
        } else {
            ' '
        });
    }
    text
}

pub fn decode(text: &str) -> Option<Board> {
    let board = decode_any(text)
        .filter(|layout| layout.slots.is_empty())?
        .board;
    let pairs_off = board.kind_counts().iter().all(|count| count % 2 == 0);
    (pairs_off && !board.is_won() && MarkProblem::find(&board).is_none()).then_some(board)
}

/// A draft need not be a board.
pub fn decode_any(text: &str) -> Option<Layout> {
    let mut slots = Vec::new();
    let (shift, grid) = text.strip_prefix("shift: ")?.split_once('\n')?;
    let pushed = grid.strip_prefix("push: yes\n");
    let rows: Vec<Vec<&str>> = pushed
        .unwrap_or(grid)
        .lines()
        .map(|row| row.split_ascii_whitespace().collect())
        .collect();
    let cols = rows.first()?.len();
    let size = Size::new(cols, rows.len())
        .ok()
        .filter(|_| rows.iter().all(|row| row.len() == cols))?;
    let mut board = Board::empty(size, shift.parse().ok()?).with_pushing(pushed.is_some());
    for (pos, word) in size.positions().zip(rows.concat()) {
        let (word, mark) = word
            .split_once('+')
            .map_or((word, None), |(word, mark)| (word, Some(mark)));
        let cell = match (word, word.parse::<usize>()) {
            (".", _) => Cell::Empty,
            ("?", _) => {
                slots.push(pos);
                Cell::Empty
            }
            ("#", _) => Cell::Stone,
            ("%", _) => Cell::Crate,
            (_, Ok(number @ 1..=MAX_KINDS)) => Cell::Tile(Kind::nth(number - 1)),
            _ => return None,
        };
        board.set(pos, cell);
        if let Some(mark) = mark {
            let has_tile = word == "?" || board.kind(pos).is_some();
            board.set_mark(pos, Some(mark.parse().ok().filter(|_| has_tile)?));
        }
    }
    Some(Layout {
        slots,
        ..board.into()
    })
}
