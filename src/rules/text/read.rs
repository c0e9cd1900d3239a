//! Reads board text that is written as the game writes it.

use crate::rules::{Board, Cell, Kind, Layout, MAX_KINDS, MarkProblem, Pos, Shift, Size};
use std::str::FromStr;

/// The text is not clean board text, or does not hold what was asked for.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not board text as the game writes it")]
pub struct NotBoardText;

/// Reads a board that can be played: it has no slots, and its tiles pair off.
impl FromStr for Board {
    type Err = NotBoardText;

    fn from_str(text: &str) -> Result<Self, NotBoardText> {
        let Layout { board, slots, .. } = text.parse()?;
        let pairs_off = board.kind_counts().iter().all(|count| count % 2 == 0);
        let is_playable = pairs_off && !board.is_won() && MarkProblem::find(&board).is_none();
        if slots.is_empty() && is_playable {
            Ok(board)
        } else {
            Err(NotBoardText)
        }
    }
}

/// Reads any layout, even one that cannot be played, as a draft may be.
impl FromStr for Layout {
    type Err = NotBoardText;

    fn from_str(text: &str) -> Result<Self, NotBoardText> {
        read_layout(text).ok_or(NotBoardText)
    }
}

fn read_layout(text: &str) -> Option<Layout> {
    let mut lines = text.lines().peekable();
    let mut shift = Shift::None;
    let mut has_pushing = false;
    while let Some(line) = lines.next_if(|line| line.contains(':')) {
        match line.split_once(": ")? {
            ("shift", rule) => shift = rule.parse().ok()?,
            ("push", "yes") => has_pushing = true,
            ("format", "2") => {}
            _ => return None,
        }
    }

    let rows: Vec<Vec<&str>> = lines
        .map(|row| row.split_ascii_whitespace().collect())
        .collect();
    let cols = rows.first()?.len();
    if rows.iter().any(|row| row.len() != cols) {
        return None;
    }
    let size = Size::new(cols, rows.len()).ok()?;
    let mut layout = Layout::from(Board::empty(size, shift).with_pushing(has_pushing));
    for (pos, word) in size.positions().zip(rows.concat()) {
        read_word(&mut layout, pos, word)?;
    }
    Some(layout)
}

/// Puts a word such as `.`, `?` or `12+ice` into a layout. Returns `None` if it is no such word.
fn read_word(layout: &mut Layout, pos: Pos, word: &str) -> Option<()> {
    // Saved games write a crate in the second way.
    if word == "+crate" || word == "%" {
        layout.board.set(pos, Cell::Crate);
        return Some(());
    }
    let (symbol, mark) = match word.split_once('+') {
        Some((symbol, mark)) => (symbol, Some(mark)),
        None => (word, None),
    };
    layout.board.set(pos, read_cell(symbol)?);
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

fn read_cell(symbol: &str) -> Option<Cell> {
    match symbol {
        "." | "?" => Some(Cell::Empty),
        "#" => Some(Cell::Stone),
        _ => match symbol.parse() {
            Ok(number @ 1..=MAX_KINDS) => Some(Cell::Tile(Kind::nth(number - 1))),
            _ => None,
        },
    }
}
