//! A board to clean board text.

use crate::rules::{Board, Cell};
use std::fmt;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "shift: {}", self.shift())?;
        let cols = self.size().cols();
        let width = if self.tiles().any(|(_, kind)| kind.index() >= 9) { 2 } else { 1 };
        for pos in self.size().positions() {
            match self.cell(pos) {
                Cell::Empty => write!(f, "{:>width$}", ".")?,
                Cell::Stone => write!(f, "{:>width$}", "#")?,
                Cell::Tile(kind) => write!(f, "{:>width$}", kind.index() + 1)?,
            }
            f.write_str(if pos.col == cols { "\n" } else { " " })?;
        }
        Ok(())
    }
}
