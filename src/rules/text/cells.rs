//! A rectangle of words to cells: tells kinds apart and checks that they pair off.

use super::{TextError, table::Table};
use crate::i18n::excerpt;
use crate::rules::{Board, Cell, Kind, Layout, MAX_KINDS, Shift};

/// The kinds met so far. A kind written as a number from 1 to 64 keeps that number, so that a
/// copied position comes back with the same pictures.
struct Kinds<'a> {
    /// By number first, then by name in order of appearance.
    tallies: [Tally<'a>; 2 * MAX_KINDS],
    names: Vec<String>,
    count: usize,
}

#[derive(Clone, Copy, Default)]
struct Tally<'a> {
    word: &'a str,
    line: usize,
    count: usize,
}

impl<'a> Kinds<'a> {
    fn count(&mut self, word: &'a str, line: usize) -> Result<usize, TextError> {
        let index = match word.parse::<usize>() {
            Ok(number @ 1..=MAX_KINDS) if !word.starts_with(['0', '+']) => number - 1,
            _ => MAX_KINDS + self.name_index(word.to_lowercase()),
        };
        let tally = self.tallies.get_mut(index).ok_or(TextError::TooManyKinds { line })?;
        if tally.count == 0 {
            *tally = Tally { word, line, count: 0 };
            self.count += 1;
        }
        tally.count += 1;
        if self.count > MAX_KINDS { Err(TextError::TooManyKinds { line }) } else { Ok(index) }
    }

    fn name_index(&mut self, name: String) -> usize {
        self.names.iter().position(|known| *known == name).unwrap_or_else(|| {
            self.names.push(name);
            self.names.len() - 1
        })
    }

    fn odd(&self) -> impl Iterator<Item = &Tally<'a>> {
        self.tallies.iter().filter(|tally| tally.count % 2 == 1)
    }
}

pub fn layout(table: &Table<'_>, shift: Shift) -> Result<Layout, TextError> {
    let mut kinds = Kinds { tallies: [Tally::default(); _], names: Vec::new(), count: 0 };
    let mut layout = Layout { board: Board::empty(table.size, shift), slots: Vec::new() };
    let mut tiles = Vec::with_capacity(table.size.area());
    let words = table.rows.iter().flat_map(|row| row.words.iter().map(|&word| (word, row.line)));
    for (pos, (word, line)) in table.size.positions().zip(words) {
        match word {
            "" | "." | "0" => {}
            "#" => layout.board.set(pos, Cell::Stone),
            "?" => layout.slots.push(pos),
            _ => tiles.push((pos, kinds.count(word, line)?)),
        }
    }
    // The dealer can give an odd kind its twin in a slot.
    if kinds.odd().count() > layout.slots.len()
        && let Some(odd) = kinds.odd().min_by_key(|tally| tally.line)
    {
        return Err(TextError::OddKind {
            line: odd.line,
            kind: excerpt(odd.word),
            count: odd.count,
        });
    }
    let unused: Vec<usize> = (0..MAX_KINDS).filter(|&at| kinds.tallies[at].count == 0).collect();
    for (pos, index) in tiles {
        let index = index.checked_sub(MAX_KINDS).map_or(index, |name| unused[name]);
        layout.board.set(pos, Cell::Tile(Kind::nth(index)));
    }
    Ok(layout)
}
