//! A position laid out for search: tiles grouped by kind, and moves that can be taken back.
//!
//! The kinds that are on the board are numbered from 0, and such a number is a *group*. A cell's
//! *face* is the group of its tile as a byte, or [`NO_FACE`].

mod any_pair;
mod keys;
mod runs;

pub use keys::scatter;

use crate::rules::{Board, Cell, Kind, MAX_KINDS, Pair, Pos, Shift, Slide, Sliding, Walls};
use runs::{Link, Run};

/// The face of a cell that holds no tile.
pub const NO_FACE: u8 = u8::MAX;
/// How many faces can be read at once, starting from any cell.
pub const CHUNK: usize = 16;
/// The weight for each tile of a crowded board, which has about 24 copies of a kind.
const CROWDED_WEIGHT: u64 = 12;

/// A plain board on which moves are played unchecked, and can be taken back.
#[derive(Debug, Clone)]
pub struct FastBoard {
    walls: Walls,
    shift: Shift,
    /// The occupant of each cell, the ring included. It means nothing where there is no tile.
    occupants: Vec<Occupant>,
    /// The face of each cell, followed by a [`CHUNK`] of padding.
    faces: Vec<u8>,
    /// The length of a row, the ring included.
    stride: usize,
    /// Where the tiles stand. Those of one kind are adjacent, the ones still in play first.
    spots: Vec<Pos>,
    groups: Vec<Group>,
    /// For each cell, the cell whose tile would take its place. Empty unless the rule has one pass.
    behind: Vec<Link>,
    tiles_left: usize,
    twin_count: u32,
    /// A hash of which tiles have been taken.
    taken_key: u64,
    history: Vec<Played>,
    /// The slides of all moves so far, but for those that were recorded as runs.
    slides: Vec<Slide>,
}

/// The stretch of `spots` that holds the tiles of one kind that are still in play.
#[derive(Debug, Clone, Copy)]
struct Group {
    kind: Kind,
    start: u16,
    len: u16,
}

/// A move, with all that is needed to take it back.
#[derive(Debug, Clone, Copy)]
struct Played {
    pair: Pair,
    origins: Pair,
    face: u8,
    slides_before: u32,
    key_before: u64,
    /// The runs that closed the two gaps, in order. A move that has them has no slides.
    runs: Option<[Run; 2]>,
}

/// What is kept about a tile besides its face. Faces lie apart, so that they can be read in chunks.
#[derive(Debug, Clone, Copy, Default)]
struct Occupant {
    /// The tile's index in `spots`.
    spot: u16,
    /// Where the tile stood at the start.
    origin: Pos,
}

/// A tile on its way from one cell to another.
#[derive(Clone, Copy)]
struct Tile {
    occupant: Occupant,
    face: u8,
}

impl FastBoard {
    /// Lays out `board` for search. Its marks are left out, and its crates become stones.
    pub fn new(board: &Board) -> Self {
        let mut groups = Vec::new();
        let mut face_of_kind = [0; MAX_KINDS];
        let mut tile_count = 0;
        for (kind_index, count) in board.kind_counts().into_iter().enumerate() {
            if count == 0 {
                continue;
            }
            face_of_kind[kind_index] = groups.len() as u8;
            groups.push(Group {
                kind: Kind::nth(kind_index),
                start: tile_count as u16,
                len: 0,
            });
            tile_count += count;
        }

        // The ring adds a cell at each end of every row and column.
        let size = board.size();
        let stride = usize::from(size.cols()) + 2;
        let cell_count = stride * (usize::from(size.rows()) + 2);
        let mut fast = Self {
            walls: Walls::open(size),
            shift: board.shift(),
            occupants: vec![Occupant::default(); cell_count],
            faces: vec![NO_FACE; cell_count + CHUNK],
            stride,
            spots: vec![Pos::default(); tile_count],
            groups,
            behind: Vec::new(),
            tiles_left: 0,
            twin_count: 0,
            taken_key: 0,
            history: Vec::with_capacity(tile_count / 2),
            slides: Vec::new(),
        };
        for pos in size.positions() {
            match board.cell(pos) {
                Cell::Empty => {}
                Cell::Tile(kind) => fast.place(pos, pos, face_of_kind[kind.index()]),
                Cell::Stone | Cell::Crate => fast.walls.toggle(pos),
            }
        }
        fast.behind = fast.cells_behind();
        fast
    }

    pub fn tiles_left(&self) -> usize {
        self.tiles_left
    }

    pub fn is_won(&self) -> bool {
        self.tiles_left == 0
    }

    pub fn shift(&self) -> Shift {
        self.shift
    }

    /// Where the tile at `pos` stood at the start.
    #[inline]
    pub fn origin(&self, pos: Pos) -> Pos {
        self.occupants[self.index(pos)].origin
    }

    /// How many pairs of twins there are, open or not.
    pub fn twin_count(&self) -> u32 {
        self.twin_count
    }

    /// Roughly what it costs to list the open pairs: the tiles, and the twins to compare.
    pub fn weight(&self) -> u64 {
        self.tiles_left as u64 + u64::from(self.twin_count)
    }

    /// Whether there are so many of each kind that listing the pairs is slow and finding one is easy.
    pub fn is_crowded(&self) -> bool {
        self.weight() > self.crowded_weight()
    }

    /// What a position of this board counts for in a budget.
    pub fn position_cost(&self) -> u64 {
        self.weight().min(self.crowded_weight()).max(1)
    }

    fn crowded_weight(&self) -> u64 {
        CROWDED_WEIGHT * self.tiles_left as u64
    }

    /// Every tile in play, group by group.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        (0..self.groups.len())
            .flat_map(|group| self.tiles_of(group))
            .copied()
    }

    pub fn group_count(&self) -> usize {
        self.groups.len()
    }

    /// The tiles of one kind that are still in play. Taking or putting back reorders them.
    #[inline]
    pub fn tiles_of(&self, group: usize) -> &[Pos] {
        let Group { start, len, .. } = self.groups[group];
        &self.spots[usize::from(start)..usize::from(start + len)]
    }

    /// The group of the tile at `pos`, if there is a tile.
    #[inline]
    pub fn group_at(&self, pos: Pos) -> Option<usize> {
        match self.faces[self.index(pos)] {
            NO_FACE => None,
            face => Some(usize::from(face)),
        }
    }

    pub fn kind_of(&self, group: usize) -> Kind {
        self.groups[group].kind
    }

    /// A number below [`Self::cell_count`] for each cell, the ring included.
    #[inline]
    pub fn index(&self, pos: Pos) -> usize {
        usize::from(pos.row) * self.stride + usize::from(pos.col)
    }

    /// How many cells there are, the ring included.
    pub fn cell_count(&self) -> usize {
        self.occupants.len()
    }

    /// The face of each cell by its [index](Self::index), followed by a [`CHUNK`] of padding.
    pub fn faces(&self) -> &[u8] {
        &self.faces
    }

    /// How much a cell's index is below that of the cell under it.
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// How many moves have been played.
    pub fn depth(&self) -> usize {
        self.history.len()
    }

    /// The pairs that have been taken, in order.
    pub fn pairs_taken(&self) -> Vec<Pair> {
        self.history.iter().map(|played| played.pair).collect()
    }

    /// Takes two tiles of one kind, unchecked, and runs the shift rule.
    pub fn take(&mut self, pair: Pair) {
        let Pair(first, second) = pair;
        let origins = Pair(self.origin(first), self.origin(second));
        let key_before = self.taken_key;
        let slides_before = self.slides.len() as u32;
        self.taken_key = self.taken_key_after(pair);
        let face = self.lift(first);
        self.lift(second);

        // A board may start with gaps to close, so only after the first move is it surely at rest.
        let shifts_by_runs = !self.history.is_empty() && !self.behind.is_empty();
        let runs = if shifts_by_runs {
            Some(self.close_both(pair))
        } else {
            self.shift.apply(self);
            None
        };
        self.history.push(Played {
            pair,
            origins,
            face,
            slides_before,
            key_before,
            runs,
        });
    }

    /// Takes moves back until `depth` are left.
    pub fn rewind(&mut self, depth: usize) {
        while self.history.len() > depth {
            let Some(played) = self.history.pop() else {
                return;
            };
            self.undo_shift(&played);
            let Pair(first, second) = played.pair;
            let Pair(first_origin, second_origin) = played.origins;
            self.place(first, first_origin, played.face);
            self.place(second, second_origin, played.face);
            self.taken_key = played.key_before;
        }
    }

    #[inline]
    fn undo_shift(&mut self, played: &Played) {
        if let Some([earlier, later]) = played.runs {
            self.reopen(later);
            self.reopen(earlier);
        }
        while self.slides.len() > played.slides_before as usize {
            let Some(slide) = self.slides.pop() else {
                return;
            };
            self.relocate(slide.to, slide.from);
        }
    }

    /// Exchanges the kinds of two tiles. Earlier moves can no longer be taken back.
    pub fn exchange(&mut self, first: Pos, second: Pos) {
        let first_origin = self.origin(first);
        let second_origin = self.origin(second);
        let first_face = self.lift(first);
        let second_face = self.lift(second);
        self.place(first, first_origin, second_face);
        self.place(second, second_origin, first_face);
    }

    /// Brings a tile into play, as the last of its group.
    #[inline]
    fn place(&mut self, pos: Pos, origin: Pos, face: u8) {
        let group = &mut self.groups[usize::from(face)];
        let spot = group.start + group.len;
        self.twin_count += u32::from(group.len);
        group.len += 1;
        self.tiles_left += 1;
        let occupant = Occupant { spot, origin };
        self.occupy(pos, Tile { occupant, face });
    }

    /// Takes a tile out of play, and returns its face. The last of its group moves to its spot.
    #[inline]
    fn lift(&mut self, pos: Pos) -> u8 {
        let Tile { occupant, face } = self.vacate(pos);
        let group = &mut self.groups[usize::from(face)];
        group.len -= 1;
        self.twin_count -= u32::from(group.len);
        self.tiles_left -= 1;

        let last = self.spots[usize::from(group.start + group.len)];
        let last_index = self.index(last);
        self.spots[usize::from(occupant.spot)] = last;
        self.occupants[last_index].spot = occupant.spot;
        face
    }

    #[inline]
    fn relocate(&mut self, from: Pos, to: Pos) {
        let tile = self.vacate(from);
        self.occupy(to, tile);
    }

    #[inline]
    fn occupy(&mut self, pos: Pos, tile: Tile) {
        self.write_tile(self.index(pos), pos, tile);
        self.walls.toggle(pos);
    }

    #[inline]
    fn vacate(&mut self, pos: Pos) -> Tile {
        let index = self.index(pos);
        self.walls.toggle(pos);
        let tile = self.read_tile(index);
        self.faces[index] = NO_FACE;
        tile
    }

    #[inline]
    fn read_tile(&self, index: usize) -> Tile {
        Tile {
            occupant: self.occupants[index],
            face: self.faces[index],
        }
    }

    /// Puts a tile in the cell that has this `index` and `pos`, and leaves the walls to the caller.
    #[inline]
    fn write_tile(&mut self, index: usize, pos: Pos, tile: Tile) {
        self.occupants[index] = tile.occupant;
        self.faces[index] = tile.face;
        self.spots[usize::from(tile.occupant.spot)] = pos;
    }
}

impl Sliding for FastBoard {
    #[inline]
    fn walls(&self) -> &Walls {
        &self.walls
    }

    #[inline]
    fn is_stone(&self, pos: Pos) -> bool {
        self.faces[self.index(pos)] == NO_FACE
    }

    #[inline]
    fn slide(&mut self, slide: Slide) {
        self.relocate(slide.from, slide.to);
        self.slides.push(slide);
    }
}
