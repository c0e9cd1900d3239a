//! A position: its cells, its marks and the rules that it is played by.
//!
//! `moves.rs` says which moves it has, and `take.rs` has the one checked way to play one.

use super::{MAX_KINDS, Mark, Pos, Shift, Size, Walls};

/// Which picture a tile shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// The kind at `index`, from 0. Counting wraps at the limit on kinds.
    pub const fn nth(index: usize) -> Self {
        Self((index % MAX_KINDS) as u8)
    }

    /// The number of this kind, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// What stands in one place of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    Empty,
    /// A stone blocks lines, never moves and cannot be taken.
    Stone,
    /// A crate stands like a stone until a tile beside it is taken.
    Crate,
    Tile(Kind),
}

impl Cell {
    fn kind(self) -> Option<Kind> {
        match self {
            Self::Tile(kind) => Some(kind),
            Self::Empty | Self::Stone | Self::Crate => None,
        }
    }

    /// Whether no shift or shuffle moves what stands here.
    fn is_fixed(self) -> bool {
        matches!(self, Self::Stone | Self::Crate)
    }

    /// A different byte for each sort of cell and each kind of tile.
    fn hash_code(self) -> u8 {
        const AFTER_KINDS: u8 = MAX_KINDS as u8;
        match self {
            Self::Tile(Kind(index)) => index,
            Self::Empty => AFTER_KINDS,
            Self::Stone => AFTER_KINDS + 1,
            Self::Crate => AFTER_KINDS + 2,
        }
    }
}

/// A position of the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    /// The cells in reading order.
    cells: Vec<Cell>,
    /// The mark of each cell, or an empty list if no cell has one. In a layout, a slot may have one.
    marks: Vec<Option<Mark>>,
    /// Which cells are not empty, in the form that the pathfinder needs.
    walls: Walls,
    shift: Shift,
    has_pushing: bool,
    /// The last goal has been taken, which wins even though tiles are left.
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

    /// Whether tiles can push their neighbours. A line then turns at most once.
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

    /// The mark in a cell. There is none outside the board.
    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        if self.marks.is_empty() || !self.size().contains(pos) {
            return None;
        }
        self.marks[self.size().index(pos)]
    }

    /// Every mark, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Pos, Mark)> + Clone {
        self.marks
            .iter()
            .zip(self.size().positions())
            .filter_map(|(&mark, pos)| Some((pos, mark?)))
    }

    /// How many cells have exactly this mark.
    pub fn count_marks(&self, wanted: Mark) -> usize {
        self.marks
            .iter()
            .filter(|&&mark| mark == Some(wanted))
            .count()
    }

    pub(crate) fn set_mark(&mut self, pos: Pos, mark: Option<Mark>) {
        if self.mark(pos) == mark {
            return;
        }
        let index = self.size().index(pos);
        self.marks.resize(self.cells.len(), None);
        self.marks[index] = mark;
        // A board that has lost its last mark must equal one that never had any.
        if mark.is_none() && self.marks.iter().all(Option::is_none) {
            self.marks.clear();
        }
    }

    pub fn has_crates(&self) -> bool {
        self.cells.contains(&Cell::Crate)
    }

    /// Whether the board has marks, crates or pushing, so that its text needs `format: 2`.
    pub fn is_special(&self) -> bool {
        self.has_pushing || !self.marks.is_empty() || self.has_crates()
    }

    /// Whether the board has the moves and the end of a plain one. Veils and clocks change neither.
    pub fn plays_plainly(&self) -> bool {
        !self.has_pushing
            && !self.is_goal_reached
            && !self.has_crates()
            && !self.marks.iter().flatten().any(|mark| mark.changes_play())
    }

    /// Whether a fuse has burnt down, which leaves the board without moves.
    pub fn is_burnt(&self) -> bool {
        !self.is_goal_reached && self.marks.contains(&Some(Mark::Fuse(0)))
    }

    /// What stands in a cell. Everything outside the board is empty.
    pub fn cell(&self, pos: Pos) -> Cell {
        if self.size().contains(pos) {
            self.cells[self.size().index(pos)]
        } else {
            Cell::Empty
        }
    }

    /// The kind of the tile in a cell, if there is a tile.
    pub fn kind(&self, pos: Pos) -> Option<Kind> {
        self.cell(pos).kind()
    }

    /// Writes a cell of the board, and leaves its mark. The caller keeps the count of each kind even.
    pub(crate) fn set(&mut self, pos: Pos, cell: Cell) {
        let index = self.size().index(pos);
        let was_empty = self.cells[index] == Cell::Empty;
        let is_empty = cell == Cell::Empty;
        self.cells[index] = cell;
        if was_empty != is_empty {
            self.walls.toggle(pos);
        }
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Kind)> + Clone {
        self.size()
            .positions()
            .zip(&self.cells)
            .filter_map(|(pos, cell)| Some((pos, cell.kind()?)))
    }

    /// The other tiles of the same kind as the one at `pos`, in reading order.
    pub fn twins(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let wanted = self.kind(pos);
        self.tiles()
            .filter(move |&(other, kind)| other != pos && Some(kind) == wanted)
            .map(|(twin, _)| twin)
    }

    pub fn pairs_left(&self) -> usize {
        let tiles = self.cells.iter().filter(|cell| cell.kind().is_some());
        tiles.count() / 2
    }

    /// Whether the last tile or the last goal has been taken.
    pub fn is_won(&self) -> bool {
        self.is_goal_reached || self.pairs_left() == 0
    }

    /// The kinds that have a tile, in their own order.
    pub fn kinds(&self) -> Vec<Kind> {
        let mut kinds: Vec<Kind> = self.tiles().map(|(_, kind)| kind).collect();
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }

    /// The board with the tiles of all other kinds gone. No tile has moved.
    pub fn with_only(&self, kinds: &[Kind]) -> Self {
        let mut board = self.clone();
        for (pos, kind) in self.tiles() {
            if !kinds.contains(&kind) {
                board.set(pos, Cell::Empty);
                board.set_mark(pos, None);
            }
        }
        board
    }

    /// The board with the unwanted marks taken off their tiles.
    pub fn without_marks(&self, is_unwanted: impl Fn(Mark) -> bool) -> Self {
        let mut board = self.clone();
        for (pos, mark) in self.marks() {
            if is_unwanted(mark) {
                board.set_mark(pos, None);
            }
        }
        board
    }

    /// How many tiles of each kind there are, by [`Kind::index`].
    pub fn kind_counts(&self) -> [usize; MAX_KINDS] {
        let mut counts = [0; MAX_KINDS];
        for (_, kind) in self.tiles() {
            counts[kind.index()] += 1;
        }
        counts
    }
}

/// Comparing and hashing boards.
impl Board {
    /// Whether this board has the tiles and marks of `other` in any places, under the same rules and
    /// among the same stones and crates.
    pub fn is_shuffle_of(&self, other: &Self) -> bool {
        self.size() == other.size()
            && self.shift == other.shift
            && self.has_pushing == other.has_pushing
            && self.kind_counts() == other.kind_counts()
            && self.sorted_marks() == other.sorted_marks()
            && self.fixed_cells().eq(other.fixed_cells())
    }

    fn sorted_marks(&self) -> Vec<Mark> {
        let mut marks: Vec<Mark> = self.marks().map(|(_, mark)| mark).collect();
        marks.sort_unstable();
        marks
    }

    /// The stones and crates, each with its index.
    fn fixed_cells(&self) -> impl Iterator<Item = (usize, Cell)> {
        let cells = self.cells.iter().copied().enumerate();
        cells.filter(|(_, cell)| cell.is_fixed())
    }

    /// Whether the cells are those of `other`, but for which picture each kind shows.
    pub fn is_renaming_of(&self, other: &Self) -> bool {
        if self.size() != other.size() {
            return false;
        }
        // The first meeting of two kinds ties them together, in both directions.
        let mut ours_to_theirs = [None; MAX_KINDS];
        let mut theirs_to_ours = [None; MAX_KINDS];
        for (&our_cell, &their_cell) in self.cells.iter().zip(&other.cells) {
            if let (Cell::Tile(ours), Cell::Tile(theirs)) = (our_cell, their_cell) {
                let tied_to_ours = *ours_to_theirs[ours.index()].get_or_insert(theirs);
                let tied_to_theirs = *theirs_to_ours[theirs.index()].get_or_insert(ours);
                if tied_to_ours != theirs || tied_to_theirs != ours {
                    return false;
                }
            } else if our_cell != their_cell {
                return false;
            }
        }
        true
    }

    /// A hash of the board's text (FNV-1a), the same on every platform and in every release.
    pub fn fingerprint(&self) -> u64 {
        const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let mut hash = FNV_OFFSET_BASIS;
        for byte in self.to_string().bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
        hash
    }

    /// A quick hash of the cells and marks, for a search. It may change between releases.
    pub fn search_key(&self) -> u64 {
        let mut key = 0;
        for cell in &self.cells {
            key = mix_into_key(key, cell.hash_code());
        }
        for mark in &self.marks {
            let code = mark.map_or(0, |mark| 1 + mark.number());
            key = mix_into_key(key, code);
        }
        key
    }
}

fn mix_into_key(key: u64, code: u8) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    // The rotation brings the well-mixed high bits of the product down to the low ones.
    const ROTATION: u32 = 29;
    (key ^ u64::from(code))
        .wrapping_mul(GOLDEN_RATIO)
        .rotate_left(ROTATION)
}
