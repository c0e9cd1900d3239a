//! Writes a board or a layout as clean board text.

use crate::rules::{Board, Cell, Kind, Layout, Pos};
use std::fmt;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_keys(f, self)?;
        write_grid(f, self, &[])
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_keys(f, &self.board)?;
        write_grid(f, &self.board, &self.slots)
    }
}

fn write_keys(f: &mut fmt::Formatter<'_>, board: &Board) -> fmt::Result {
    if board.is_special() {
        writeln!(f, "format: 2")?;
    }
    if board.has_pushing() {
        writeln!(f, "push: yes")?;
    }
    writeln!(f, "shift: {}", board.shift())
}

fn write_grid(f: &mut fmt::Formatter<'_>, board: &Board, slots: &[Pos]) -> fmt::Result {
    let has_two_digits = board.tiles().any(|(_, kind)| number_of(kind) >= 10);
    let width = if has_two_digits { 2 } else { 1 };
    for pos in board.size().positions() {
        match board.cell(pos) {
            Cell::Empty if slots.contains(&pos) => write!(f, "{:>width$}", "?")?,
            Cell::Empty => write!(f, "{:>width$}", ".")?,
            Cell::Stone => write!(f, "{:>width$}", "#")?,
            Cell::Crate => f.write_str("+crate")?,
            Cell::Tile(kind) => write!(f, "{:>width$}", number_of(kind))?,
        }
        if let Some(mark) = board.mark(pos) {
            write!(f, "+{mark}")?;
        }
        let ends_row = pos.col == board.size().cols();
        f.write_str(if ends_row { "\n" } else { " " })?;
    }
    Ok(())
}

/// The number that stands for a kind in board text, where kinds count from 1.
fn number_of(kind: Kind) -> usize {
    kind.index() + 1
}
