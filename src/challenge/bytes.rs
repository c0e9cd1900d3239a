//! Numbers and boards as bytes, in version 1 of a code.

use crate::rules::text::MarkProblem;
use crate::rules::{Board, Cell, Kind, Mark, Shift, Size};

const OTHERS: [Cell; 3] = [Cell::Empty, Cell::Stone, Cell::Crate];
/// Added to a cell whose mark follows it.
const MARKED: u8 = 128;

/// Seven bits a byte, the lowest first.
pub fn push_number(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 128 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub fn push_board(bytes: &mut Vec<u8>, board: &Board) {
    let shift = Shift::ALL
        .iter()
        .position(|&shift| shift == board.shift())
        .unwrap_or(0);
    bytes.extend([
        board.size().cols(),
        board.size().rows(),
        2 * shift as u8 + u8::from(board.has_pushing()),
    ]);
    for pos in board.size().positions() {
        let cell = board
            .kind(pos)
            .map(|kind| kind.index() + OTHERS.len())
            .or(OTHERS.iter().position(|&it| it == board.cell(pos)));
        let mark = board.mark(pos).map(Mark::number);
        bytes.push(cell.unwrap_or(0) as u8 + mark.map_or(0, |_| MARKED));
        bytes.extend(mark);
    }
}

pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let byte = self.byte()?;
            number |= u32::from(byte & 127) << shift;
            if byte < 128 {
                return Some(number);
            }
        }
        None
    }

    /// One that board text could hold.
    pub fn board(&mut self) -> Option<Board> {
        let (size, rules) = (
            Size::new(self.byte()?.into(), self.byte()?.into()).ok()?,
            self.byte()?,
        );
        let mut board = Board::empty(size, *Shift::ALL.get(usize::from(rules / 2))?)
            .with_pushing(rules % 2 == 1);
        for pos in size.positions() {
            let byte = self.byte()?;
            let kind = usize::from(byte % MARKED)
                .checked_sub(OTHERS.len())
                .filter(|&index| Kind::nth(index).index() == index)
                .map(Kind::nth);
            board.set(
                pos,
                kind.map(Cell::Tile)
                    .or(OTHERS.get(usize::from(byte % MARKED)).copied())?,
            );
            if byte >= MARKED {
                let number = kind.and(self.byte())?;
                board.set_mark(pos, Some(Mark::all().find(|mark| mark.number() == number)?));
            }
        }
        let pairs_off = board.kind_counts().iter().all(|count| count % 2 == 0);
        (pairs_off && !board.is_won() && MarkProblem::find(&board).is_none()).then_some(board)
    }
}
