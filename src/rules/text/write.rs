//! A board to clean board text.

use crate::rules::{Board, Cell, Layout, Pos};
use std::fmt;

fn write(f: &mut fmt::Formatter<'_>, board: &Board, slots: &[Pos]) -> fmt::Result {
    if board.is_special() {
        writeln!(f, "format: 2")?;
    }
    if board.has_pushing() {
        writeln!(f, "push: yes")?;
    }
    writeln!(f, "shift: {}", board.shift())?;
    let width = if board.tiles().any(|(_, kind)| kind.index() >= 9) {
        2
    } else {
        1
    };
    for pos in board.size().positions() {
        match board.cell(pos) {
            Cell::Empty => write!(
                f,
                "{:>width$}",
                if slots.contains(&pos) { "?" } else { "." }
            )?,
            Cell::Stone => write!(f, "{:>width$}", "#")?,
            Cell::Crate => f.write_str("+crate")?,
            Cell::Tile(kind) => write!(f, "{:>width$}", kind.index() + 1)?,
        }
        board
            .mark(pos)
            .map_or(Ok(()), |mark| write!(f, "+{mark}"))?;
        f.write_str(if pos.col == board.size().cols() {
            "\n"
        } else {
            " "
        })?;
    }
    Ok(())
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self, &[])
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, &self.board, &self.slots)
    }
}
