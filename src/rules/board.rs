//! A position, and the one checked way to play a pair on it.

use super::{MAX_KINDS, Pair, Path, Pos, Shift, Size, Slide, Sliding, Walls};
use crate::i18n::{Phrase, t};

/// Which picture a tile shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// The kind at `index`, from 0. Counting wraps at the limit on kinds.
    pub const fn nth(index: usize) -> Self {
        Self((index % MAX_KINDS) as u8)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    Empty,
    Stone,
    Tile(Kind),
}

/// Why two cells are not a pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum PairError {
    NotTwoTiles,
    DifferentKinds,
    Blocked,
}

impl From<PairError> for Phrase {
    fn from(error: PairError) -> Self {
        match error {
            PairError::NotTwoTiles => t!("refusal-not-tiles"),
            PairError::DifferentKinds => t!("refusal-different"),
            PairError::Blocked => t!("refusal-blocked"),
        }
    }
}

/// What taking a pair did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Taken {
    pub kind: Kind,
    pub path: Path,
    /// Each tile that moved, from where it stood to where it came to rest.
    pub slides: Vec<Slide>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    cells: Vec<Cell>,
    walls: Walls,
    shift: Shift,
}

impl Board {
    pub fn empty(size: Size, shift: Shift) -> Self {
        Self { cells: vec![Cell::Empty; size.area()], walls: Walls::open(size), shift }
    }

    pub fn size(&self) -> Size {
        self.walls.size()
    }

    pub fn shift(&self) -> Shift {
        self.shift
    }

    pub fn with_shift(self, shift: Shift) -> Self {
        Self { shift, ..self }
    }

    /// Everything outside the board is empty.
    pub fn cell(&self, pos: Pos) -> Cell {
        if self.size().contains(pos) { self.cells[self.size().index(pos)] } else { Cell::Empty }
    }

    pub fn kind(&self, pos: Pos) -> Option<Kind> {
        match self.cell(pos) {
            Cell::Tile(kind) => Some(kind),
            Cell::Empty | Cell::Stone => None,
        }
    }

    /// Writes a cell of the board. The caller keeps the count of each kind even.
    pub(crate) fn set(&mut self, pos: Pos, cell: Cell) {
        let index = self.size().index(pos);
        let old = std::mem::replace(&mut self.cells[index], cell);
        if (old == Cell::Empty) != (cell == Cell::Empty) {
            self.walls.toggle(pos);
        }
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Kind)> + Clone {
        self.size().positions().zip(&self.cells).filter_map(|(pos, cell)| match *cell {
            Cell::Tile(kind) => Some((pos, kind)),
            Cell::Empty | Cell::Stone => None,
        })
    }

    pub fn pairs_left(&self) -> usize {
        self.cells.iter().filter(|cell| matches!(cell, Cell::Tile(_))).count() / 2
    }

    pub fn is_cleared(&self) -> bool {
        self.pairs_left() == 0
    }

    /// How many tiles of each kind there are, by index.
    pub fn kind_counts(&self) -> [usize; MAX_KINDS] {
        let mut counts = [0; MAX_KINDS];
        self.tiles().for_each(|(_, kind)| counts[kind.index()] += 1);
        counts
    }

    /// Whether this has the tiles of `other` in other places, under the same rule and among the same stones.
    pub fn is_shuffle_of(&self, other: &Self) -> bool {
        let facts = |board: &Self| (board.size(), board.shift, board.kind_counts());
        let has_same_stones = |(a, b): (&Cell, &Cell)| (*a == Cell::Stone) == (*b == Cell::Stone);
        facts(self) == facts(other) && self.cells.iter().zip(&other.cells).all(has_same_stones)
    }

    /// Whether the cells are those of `other`, but for which picture each kind shows.
    pub fn is_renaming_of(&self, other: &Self) -> bool {
        let (mut theirs, mut ours) = ([None; MAX_KINDS], [None; MAX_KINDS]);
        let agree = |(&a, &b): (&Cell, &Cell)| match (a, b) {
            (Cell::Tile(a), Cell::Tile(b)) => {
                *theirs[a.index()].get_or_insert(b) == b && *ours[b.index()].get_or_insert(a) == a
            }
            _ => a == b,
        };
        self.size() == other.size() && self.cells.iter().zip(&other.cells).all(agree)
    }

    /// A hash of the board's text (FNV-1a), the same on every platform and in every release.
    pub fn fingerprint(&self) -> u64 {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        self.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, mix)
    }

    /// The other tiles of the same kind as the one at `pos`, in reading order.
    pub fn twins(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let kind = self.kind(pos);
        self.tiles().filter(move |tile| tile.0 != pos && Some(tile.1) == kind).map(|tile| tile.0)
    }

    /// Every pair that can be taken now, in reading order.
    pub fn open_pairs(&self) -> Vec<Pair> {
        let mut tiles: Vec<_> =
            self.tiles().map(|(pos, kind)| (kind, self.walls.cross(pos))).collect();
        tiles.sort_by_key(|tile| tile.0);
        let mut pairs = Vec::new();
        for twins in tiles.chunk_by(|a, b| a.0 == b.0) {
            for (index, (_, a)) in twins.iter().enumerate() {
                let joined = twins[index + 1..].iter().filter(|(_, b)| self.walls.bridges(a, b));
                pairs.extend(joined.map(|(_, b)| Pair(a.centre, b.centre)));
            }
        }
        pairs.sort_unstable_by_key(|pair| (pair.0, pair.1));
        pairs
    }

    /// The line that joins `pair`, or why there is none.
    pub fn path(&self, pair: Pair) -> Result<Path, PairError> {
        match (self.kind(pair.0), self.kind(pair.1)) {
            (Some(a), Some(b)) if a != b => Err(PairError::DifferentKinds),
            (Some(_), Some(_)) if pair.0 != pair.1 => {
                self.walls.path(pair).ok_or(PairError::Blocked)
            }
            _ => Err(PairError::NotTwoTiles),
        }
    }

    /// Takes a pair and runs the shift rule. A refused pair leaves the board as it was.
    pub fn take(&mut self, pair: Pair) -> Result<Taken, PairError> {
        let kind = self.kind(pair.0).ok_or(PairError::NotTwoTiles)?;
        let path = self.path(pair)?;
        self.set(pair.0, Cell::Empty);
        self.set(pair.1, Cell::Empty);
        let shift = self.shift;
        let mut tracked = Tracked { board: self, slides: Vec::new() };
        shift.apply(&mut tracked, None);
        Ok(Taken { kind, path, slides: tracked.slides })
    }

    /// Where the shift rule would put the tiles as they stand.
    pub fn settled(mut self) -> Self {
        let shift = self.shift;
        let mut tracked = Tracked { board: &mut self, slides: Vec::new() };
        shift.apply(&mut tracked, None);
        self
    }

    /// Whether `moves`, played in order, are all legal and leave no tile.
    pub fn is_cleared_by(&self, moves: &[Pair]) -> bool {
        let mut board = self.clone();
        moves.iter().all(|&pair| board.take(pair).is_ok()) && board.is_cleared()
    }
}

struct Tracked<'a> {
    board: &'a mut Board,
    slides: Vec<Slide>,
}

impl Sliding for Tracked<'_> {
    fn walls(&self) -> &Walls {
        &self.board.walls
    }

    fn is_stone(&self, pos: Pos) -> bool {
        self.board.cell(pos) == Cell::Stone
    }

    fn slide(&mut self, slide: Slide) {
        self.board.set(slide.to, self.board.cell(slide.from));
        self.board.set(slide.from, Cell::Empty);
        // A rule of two passes can move one tile twice.
        match self.slides.iter_mut().find(|earlier| earlier.to == slide.from) {
            Some(earlier) => earlier.to = slide.to,
            None => self.slides.push(slide),
        }
    }
}
