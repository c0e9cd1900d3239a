//! Numbers and boards as bytes, in version 1 of a code.

use crate::rules::MarkProblem;
use crate::rules::{Board, Cell, Kind, MAX_KINDS, Mark, Shift, Size};

/// A number is written in LEB128: so many bits a byte, the lowest first.
const BITS_PER_BYTE: u32 = 7;
/// Set in each byte of a number but its last.
const MORE_FOLLOWS: u8 = 1 << BITS_PER_BYTE;
const MOST_BYTES_OF_NUMBER: u32 = 4;

const EMPTY: u8 = 0;
const STONE: u8 = 1;
const CRATE: u8 = 2;
/// A tile is this plus the index of its kind.
const FIRST_TILE: u8 = 3;
/// Set in a cell whose mark follows it.
const MARKED: u8 = 128;

/// Set in a board's byte of rules if tiles can push. The bits above it are the shift rule.
const PUSHING: u8 = 1;

pub fn write_number(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= u32::from(MORE_FOLLOWS) {
        bytes.push(number as u8 | MORE_FOLLOWS);
        number >>= BITS_PER_BYTE;
    }
    bytes.push(number as u8);
}

pub fn write_board(bytes: &mut Vec<u8>, board: &Board) {
    let size = board.size();
    bytes.extend([size.cols(), size.rows(), rules_byte(board)]);
    for pos in size.positions() {
        let cell = cell_byte(board.cell(pos));
        match board.mark(pos) {
            Some(mark) => bytes.extend([cell | MARKED, mark.number()]),
            None => bytes.push(cell),
        }
    }
}

fn rules_byte(board: &Board) -> u8 {
    let shift_index = Shift::ALL.iter().position(|&shift| shift == board.shift());
    let shift_bits = (shift_index.unwrap_or(0) as u8) << 1;
    if board.has_pushing() {
        shift_bits | PUSHING
    } else {
        shift_bits
    }
}

fn cell_byte(cell: Cell) -> u8 {
    match cell {
        Cell::Empty => EMPTY,
        Cell::Stone => STONE,
        Cell::Crate => CRATE,
        Cell::Tile(kind) => FIRST_TILE + kind.index() as u8,
    }
}

fn cell_from_byte(byte: u8) -> Option<Cell> {
    match byte {
        EMPTY => Some(Cell::Empty),
        STONE => Some(Cell::Stone),
        CRATE => Some(Cell::Crate),
        FIRST_TILE.. => {
            let index = usize::from(byte - FIRST_TILE);
            (index < MAX_KINDS).then(|| Cell::Tile(Kind::nth(index)))
        }
    }
}

/// Reads bytes from the front. Each method returns `None` if they end too soon or make no sense.
pub struct Reader<'a> {
    unread: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { unread: bytes }
    }

    pub fn is_at_end(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.unread.split_off_first().copied()
    }

    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.unread.split_off(..count)
    }

    pub fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for i in 0..MOST_BYTES_OF_NUMBER {
            let byte = self.byte()?;
            number |= u32::from(byte & !MORE_FOLLOWS) << (i * BITS_PER_BYTE);
            if byte & MORE_FOLLOWS == 0 {
                return Some(number);
            }
        }
        None
    }

    /// Reads a board, and refuses one that board text could not hold.
    pub fn board(&mut self) -> Option<Board> {
        let cols = self.byte()?;
        let rows = self.byte()?;
        let size = Size::new(cols.into(), rows.into()).ok()?;
        let rules = self.byte()?;
        let shift = *Shift::ALL.get(usize::from(rules >> 1))?;
        let mut board = Board::empty(size, shift).with_pushing(rules & PUSHING != 0);

        for pos in size.positions() {
            let byte = self.byte()?;
            let cell = cell_from_byte(byte & !MARKED)?;
            board.set(pos, cell);
            if byte & MARKED != 0 {
                if !matches!(cell, Cell::Tile(_)) {
                    return None;
                }
                let mark = self.mark()?;
                board.set_mark(pos, Some(mark));
            }
        }

        let pairs_off = board.kind_counts().iter().all(|count| count % 2 == 0);
        let is_playable = pairs_off && !board.is_won() && MarkProblem::find(&board).is_none();
        is_playable.then_some(board)
    }

    fn mark(&mut self) -> Option<Mark> {
        let number = self.byte()?;
        Mark::all().find(|mark| mark.number() == number)
    }
}
