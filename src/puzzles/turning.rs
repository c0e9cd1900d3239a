//! A board's mirror images and quarter turns, which play exactly as it does.

use crate::rules::{Board, Cell, Direction, Kind, MAX_KINDS, Pos, Shift, Size};
use crate::solver::quick::Rng;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

/// One of the eight ways to lay a board down: flipped or not each way, and then transposed or not.
#[derive(Clone, Copy)]
struct Turn {
    flips_rows: bool,
    flips_cols: bool,
    transposes: bool,
}

impl Turn {
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits: u8| Self {
            flips_rows: bits & 1 != 0,
            flips_cols: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Where a cell of a board of this size goes. The cell may be on the ring.
    fn place(self, Pos { mut row, mut col }: Pos, size: Size) -> Pos {
        if self.flips_rows {
            row = size.rows() + 1 - row;
        }
        if self.flips_cols {
            col = size.cols() + 1 - col;
        }
        if self.transposes {
            Pos::new(col, row)
        } else {
            Pos::new(row, col)
        }
    }

    /// The turned board, or `None` if no shift rule would move its tiles as they moved before.
    fn apply(self, board: &Board) -> Option<Board> {
        let size = board.size();
        let turned_size = if self.transposes {
            Size::new(size.rows().into(), size.cols().into()).ok()?
        } else {
            size
        };
        let mut rules = Shift::ALL.iter().copied();
        let shift = rules.find(|&rule| self.pulls_alike(board, rule, turned_size))?;
        let mut turned = Board::empty(turned_size, shift).with_pushing(board.has_pushing());
        for pos in size.positions() {
            turned.set(self.place(pos, size), board.cell(pos));
            turned.set_mark(self.place(pos, size), board.mark(pos));
        }
        Some(turned)
    }

    /// Whether `rule` pulls every cell of the turned board as the board's own rule pulled it.
    fn pulls_alike(self, board: &Board, rule: Shift, turned_size: Size) -> bool {
        let size = board.size();
        size.positions().all(|pos| {
            let place = self.place(pos, size);
            let turn =
                |pull: Direction| Direction::between(place, self.place(pos.step(pull), size));
            let wanted = board.shift().pulls(pos, size).map(turn);
            wanted.eq(rule.pulls(place, turned_size).map(Some))
        })
    }
}

/// The board's images that look different from it.
pub fn other_images(board: &Board) -> Vec<Board> {
    let mut images: Vec<Board> = Turn::all().filter_map(|turn| turn.apply(board)).collect();
    images.retain(|image| !image.is_renaming_of(board));
    images
}

/// A text that is the same for all of a board's images, whatever their kinds are called.
pub fn canonical_form(board: &Board) -> String {
    let images = Turn::all().filter_map(|turn| turn.apply(board));
    let texts = images.map(|image| renumbered(&image).to_string());
    texts.min().unwrap_or_default()
}

/// Another image of a board, if it has one, in which each kind has another number.
pub fn disguised(board: &Board, seed: u64) -> Board {
    let mut rng = Rng::seed_from_u64(seed);
    let images = other_images(board);
    let image = images.choose(&mut rng).unwrap_or(board);
    // Each kind takes the number of the next, and the last that of the first. So they stay low, and
    // a skin with few pictures still has its own for each.
    let kinds = board.kinds();
    let mut renamed = image.clone();
    for (pos, kind) in image.tiles() {
        let place = kinds.partition_point(|&other| other <= kind);
        renamed.set(pos, Cell::Tile(kinds[place % kinds.len()]));
    }
    renamed
}

/// The board with its kinds numbered in the order in which they are met.
pub fn renumbered(board: &Board) -> Board {
    let mut names = [None; MAX_KINDS];
    let mut next = 0;
    let mut renamed = board.clone();
    for (pos, kind) in board.tiles() {
        let name = *names[kind.index()].get_or_insert_with(|| {
            next += 1;
            Kind::nth(next - 1)
        });
        renamed.set(pos, Cell::Tile(name));
    }
    renamed
}
