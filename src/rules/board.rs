//! A position. `moves.rs` has the one checked way to play on it.

use super::{MAX_KINDS, Mark, Pos, Shift, Size, Walls};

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
    /// It stands like a stone until a tile beside it is taken.
    Crate,
    Tile(Kind),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    cells: Vec<Cell>,
    /// For each cell, or empty if there is none. In a layout, a slot may have one.
    marks: Vec<Option<Mark>>,
    walls: Walls,
    shift: Shift,
    has_pushing: bool,
    pub(super) is_goal_reached: bool,
}

impl Board {
    pub fn empty(size: Size, shift: Shift) -> Self {
        Self {
            cells: vec![Cell::Empty; size.area()],
            marks: Vec::new(),
            walls: Walls::open(size),
            shift,
            has_pushing: false,
            is_goal_reached: false,
        }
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

    pub fn has_pushing(&self) -> bool {
        self.has_pushing
    }

    pub fn with_pushing(self, has_pushing: bool) -> Self {
        Self {
            has_pushing,
            ..self
        }
    }

    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        (!self.marks.is_empty() && self.size().contains(pos))
            .then(|| self.marks[self.size().index(pos)])
            .flatten()
    }

    /// Every mark, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Pos, Mark)> + Clone {
        self.marks
            .iter()
            .zip(self.size().positions())
            .filter_map(|(&mark, pos)| Some((pos, mark?)))
    }

    pub fn count_marks(&self, mark: Mark) -> usize {
        self.marks.iter().filter(|&&it| it == Some(mark)).count()
    }

    pub(crate) fn set_mark(&mut self, pos: Pos, mark: Option<Mark>) {
        if self.mark(pos) != mark {
            let index = self.size().index(pos);
            self.marks.resize(self.cells.len(), None);
            self.marks[index] = mark;
            if mark.is_none() && self.marks.iter().all(Option::is_none) {
                self.marks.clear();
            }
        }
    }

    pub fn has_crates(&self) -> bool {
        self.cells.contains(&Cell::Crate)
    }

    /// Whether it has anything that a plain board has not, and so needs `format: 2`.
    pub fn is_special(&self) -> bool {
        self.has_pushing || !self.marks.is_empty() || self.has_crates()
    }

    /// Whether its moves and its end are those of a plain board. Veils and clocks change neither.
    pub fn plays_plainly(&self) -> bool {
        !self.has_pushing
            && !self.is_goal_reached
            && !self.has_crates()
            && !self.marks.iter().flatten().any(|mark| mark.changes_play())
    }

    pub fn is_burnt(&self) -> bool {
        !self.is_goal_reached && self.marks.contains(&Some(Mark::Fuse(0)))
    }

    /// Everything outside the board is empty.
    pub fn cell(&self, pos: Pos) -> Cell {
        if self.size().contains(pos) {
            self.cells[self.size().index(pos)]
        } else {
            Cell::Empty
        }
    }

    pub fn kind(&self, pos: Pos) -> Option<Kind> {
        match self.cell(pos) {
            Cell::Tile(kind) => Some(kind),
            Cell::Empty | Cell::Stone | Cell::Crate => None,
        }
    }

    /// Writes a cell of the board, and leaves its mark. The caller keeps the count of each kind even.
    pub(crate) fn set(&mut self, pos: Pos, cell: Cell) {
        let index = self.size().index(pos);
        let old = std::mem::replace(&mut self.cells[index], cell);
        if (old == Cell::Empty) != (cell == Cell::Empty) {
            self.walls.toggle(pos);
        }
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Kind)> + Clone {
        self.size()
            .positions()
            .zip(&self.cells)
            .filter_map(|(pos, cell)| match *cell {
                Cell::Tile(kind) => Some((pos, kind)),
                Cell::Empty | Cell::Stone | Cell::Crate => None,
            })
    }

    pub fn pairs_left(&self) -> usize {
        self.cells
            .iter()
            .filter(|cell| matches!(cell, Cell::Tile(_)))
            .count()
            / 2
    }

    pub fn is_won(&self) -> bool {
        self.is_goal_reached || self.pairs_left() == 0
    }

    /// How many tiles of each kind there are, by index.
    pub fn kind_counts(&self) -> [usize; MAX_KINDS] {
        let mut counts = [0; MAX_KINDS];
        self.tiles().for_each(|(_, kind)| counts[kind.index()] += 1);
        counts
    }

    /// Whether this has the tiles and marks of `other` in other places, under the same rules and among
    /// the same stones and crates.
    pub fn is_shuffle_of(&self, other: &Self) -> bool {
        let facts = |board: &Self| {
            let mut marks: Vec<Mark> = board.marks().map(|(_, mark)| mark).collect();
            marks.sort_unstable();
            let fixed = board
                .cells
                .iter()
                .map(|&cell| Some(cell).filter(|cell| matches!(cell, Cell::Stone | Cell::Crate)));
            (
                board.size(),
                board.shift,
                board.has_pushing,
                board.kind_counts(),
                marks,
                fixed.collect::<Vec<_>>(),
            )
        };
        facts(self) == facts(other)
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

    /// A quick hash of the cells and marks, for a search. It may change between releases.
    pub fn search_key(&self) -> u64 {
        let code = |cell: &Cell| match *cell {
            Cell::Empty => 64,
            Cell::Stone => 65,
            Cell::Crate => 66,
            Cell::Tile(kind) => kind.0,
        };
        let mark_code = |mark: &Option<Mark>| mark.map_or(0, |mark| 1 + mark.number());
        let mix = |hash: u64, byte: u8| {
            (hash ^ u64::from(byte))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(29)
        };
        self.cells
            .iter()
            .map(code)
            .chain(self.marks.iter().map(mark_code))
            .fold(0, mix)
    }

    /// The other tiles of the same kind as the one at `pos`, in reading order.
    pub fn twins(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let kind = self.kind(pos);
        self.tiles()
            .filter(move |tile| tile.0 != pos && Some(tile.1) == kind)
            .map(|tile| tile.0)
    }
}
