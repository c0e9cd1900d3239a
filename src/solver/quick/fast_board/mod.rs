//! A position laid out for search: tiles grouped by kind, and moves that can be taken back.

mod runs;

use super::Rng;
use crate::rules::{
    Board, Cell, Direction, Kind, MAX_KINDS, Pair, Pos, Shift, Slide, Sliding, Walls,
};
use rand::RngExt;
use runs::Step;

/// The weight for each tile at about 24 copies of a kind.
const CROWDED: u64 = 12;
const NO_FACE: u8 = u8::MAX;

#[derive(Debug, Clone)]
pub struct FastBoard {
    walls: Walls,
    shift: Shift,
    /// For each cell, the ring included. It means nothing where there is no tile.
    grid: Vec<Occupant>,
    /// For each cell its tile's group, or `NO_FACE`; padded so that it can be read in chunks.
    faces: Vec<u8>,
    stride: usize,
    /// Where the tiles stand. Those of one kind are adjacent, the ones still in play first.
    spots: Vec<Pos>,
    groups: Vec<Group>,
    /// Under a rule of one pass, for each cell the way to the one whose tile would take its place.
    behind: Vec<Step>,
    tiles_left: usize,
    twin_count: u32,
    taken_key: u64,
    history: Vec<Played>,
    slides: Vec<Slide>,
}

#[derive(Debug, Clone, Copy)]
struct Group {
    kind: Kind,
    start: u16,
    len: u16,
}

#[derive(Debug, Clone, Copy)]
struct Played {
    pair: Pair,
    origins: Pair,
    group: u8,
    slides_before: u32,
    key_before: u64,
    /// In place of slides: each gap that was closed, and where it went.
    runs: Option<[(Pos, Pos); 2]>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Occupant {
    /// The tile's index in `spots`.
    spot: u16,
    origin: Pos,
}

impl FastBoard {
    pub fn new(board: &Board) -> Self {
        let (size, kind_counts) = (board.size(), board.kind_counts());
        let (mut groups, mut group_of, mut total) = (Vec::new(), [0; MAX_KINDS], 0);
        for (index, &count) in kind_counts.iter().enumerate().filter(|kind| *kind.1 > 0) {
            group_of[index] = groups.len() as u8;
            groups.push(Group {
                kind: Kind::nth(index),
                start: total as u16,
                len: 0,
            });
            total += count;
        }
        let stride = usize::from(size.cols()) + 2;
        let mut fast = Self {
            walls: Walls::open(size),
            shift: board.shift(),
            grid: vec![Occupant::default(); stride * (usize::from(size.rows()) + 2)],
            faces: vec![NO_FACE; stride * (usize::from(size.rows()) + 2) + 16],
            stride,
            spots: vec![Pos::default(); total],
            groups,
            behind: Vec::new(),
            tiles_left: 0,
            twin_count: 0,
            taken_key: 0,
            history: Vec::with_capacity(total / 2),
            slides: Vec::new(),
        };
        for pos in size.positions() {
            match board.cell(pos) {
                Cell::Empty => {}
                Cell::Tile(kind) => fast.place(pos, pos, group_of[kind.index()]),
                Cell::Stone | Cell::Crate => fast.walls.toggle(pos),
            }
        }
        fast.behind = fast.cells_behind();
        fast
    }

    pub fn tiles_left(&self) -> usize {
        self.tiles_left
    }

    pub fn shift(&self) -> Shift {
        self.shift
    }

    /// A hash of which tiles have been taken, once `pair` is too.
    #[inline]
    pub fn taken_key_after(&self, pair: Pair) -> u64 {
        self.taken_key ^ self.tile_key(pair.0) ^ self.tile_key(pair.1)
    }

    /// A hash of what is in each cell.
    pub fn cells_key(&self) -> u64 {
        self.faces
            .as_chunks()
            .0
            .iter()
            .fold(0, |key, &cells| scatter(key ^ u64::from_le_bytes(cells)))
    }

    #[inline]
    fn tile_key(&self, pos: Pos) -> u64 {
        scatter(self.index(self.origin(pos)) as u64)
    }

    /// Where the tile at `pos` stood at the start.
    #[inline]
    pub fn origin(&self, pos: Pos) -> Pos {
        self.grid[self.index(pos)].origin
    }

    /// How many pairs of twins there are, open or not.
    pub fn twin_count(&self) -> u32 {
        self.twin_count
    }

    /// Roughly what it costs to list the open pairs: the tiles, and the twins to compare.
    pub fn weight(&self) -> u64 {
        self.tiles_left as u64 + u64::from(self.twin_count())
    }

    /// Whether there are so many of each kind that listing the pairs is slow and finding one is easy.
    pub fn is_crowded(&self) -> bool {
        self.weight() > CROWDED * self.tiles_left as u64
    }

    /// What a position of this board counts for in a budget.
    pub fn position_cost(&self) -> u64 {
        self.weight().min(CROWDED * self.tiles_left as u64).max(1)
    }

    /// Every tile in play.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        (0..self.groups.len())
            .flat_map(|group| self.group(group))
            .copied()
    }

    pub fn group_count(&self) -> usize {
        self.groups.len()
    }

    /// The tiles of one kind that are still in play. Taking or putting back reorders them.
    #[inline]
    pub fn group(&self, group: usize) -> &[Pos] {
        let Group { start, len, .. } = self.groups[group];
        &self.spots[usize::from(start)..usize::from(start + len)]
    }

    #[inline]
    pub fn group_at(&self, pos: Pos) -> Option<usize> {
        Some(self.faces[self.index(pos)])
            .filter(|&face| face != NO_FACE)
            .map(usize::from)
    }

    pub fn kind_of(&self, group: usize) -> Kind {
        self.groups[group].kind
    }

    /// A number below [`Self::cell_count`] for each cell, the ring included.
    #[inline]
    pub fn index(&self, pos: Pos) -> usize {
        usize::from(pos.row) * self.stride + usize::from(pos.col)
    }

    pub fn cell_count(&self) -> usize {
        self.grid.len()
    }

    pub fn depth(&self) -> usize {
        self.history.len()
    }

    pub fn moves(&self) -> Vec<Pair> {
        self.history.iter().map(|played| played.pair).collect()
    }

    /// Takes two tiles of one kind, unchecked, and runs the shift rule.
    pub fn take(&mut self, pair: Pair) {
        let origins = Pair(self.origin(pair.0), self.origin(pair.1));
        let (key_before, slides_before) = (self.taken_key, self.slides.len() as u32);
        self.taken_key = self.taken_key_after(pair);
        let group = self.lift(pair.0);
        self.lift(pair.1);
        let mut played = Played {
            pair,
            origins,
            group,
            slides_before,
            key_before,
            runs: None,
        };
        if self.history.is_empty() || self.behind.is_empty() {
            self.shift.apply(self);
        } else {
            played.runs = Some(self.close_both(pair));
        }
        self.history.push(played);
    }

    /// Takes moves back until `depth` are left.
    pub fn rewind(&mut self, depth: usize) {
        while self.history.len() > depth
            && let Some(played) = self.history.pop()
        {
            if let Some([first, second]) = played.runs {
                self.reopen(second.0, second.1);
                self.reopen(first.0, first.1);
            }
            while self.slides.len() > played.slides_before as usize
                && let Some(slide) = self.slides.pop()
            {
                self.relocate(slide.to, slide.from);
            }
            self.place(played.pair.0, played.origins.0, played.group);
            self.place(played.pair.1, played.origins.1, played.group);
            self.taken_key = played.key_before;
        }
    }

    /// Exchanges the kinds of two tiles. Earlier moves can no longer be taken back.
    pub fn exchange(&mut self, a: Pos, b: Pos) {
        let origins = (self.origin(a), self.origin(b));
        let groups = (self.lift(a), self.lift(b));
        self.place(a, origins.0, groups.1);
        self.place(b, origins.1, groups.0);
    }

    /// For each cell its tile's group, and 255 where there is none.
    pub fn faces(&self) -> &[u8] {
        &self.faces
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    /// An open pair of one kind that `accept` agrees to, looking from its `first` tile on.
    #[inline]
    fn pair_in(&self, group: usize, first: usize, accept: impl Fn(Pair) -> bool) -> Option<Pair> {
        let tiles = self.group(group);
        for index in (first..tiles.len()).chain(0..first) {
            let pos = tiles[index];
            let found = if self.walls.is_shut(pos) {
                let neighbours = Direction::ALL
                    .into_iter()
                    .map(|way| Pair(pos, pos.step(way)));
                neighbours
                    .filter(|pair| self.group_at(pair.1) == Some(group))
                    .find(|&p| accept(p))
            } else {
                let joined = |pair: &Pair| self.walls.joins(pair.0, pair.1);
                tiles[..index]
                    .iter()
                    .map(|&twin| Pair(pos, twin))
                    .filter(joined)
                    .find(|&p| accept(p))
            };
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// Some open pair, found without listing them all.
    pub fn any_pair(&self, rng: &mut Rng) -> Option<Pair> {
        self.any_pair_if(rng, |_| true)
    }

    /// Some open pair that `accept` agrees to.
    pub fn any_pair_if(&self, rng: &mut Rng, accept: impl Fn(Pair) -> bool) -> Option<Pair> {
        let (count, roll) = (self.groups.len(), rng.random::<u32>() as usize);
        let first = (roll >> 16) % count.max(1);
        (first..count).chain(0..first).find_map(|group| {
            let first_tile = roll.checked_rem(self.group(group).len())?;
            self.pair_in(group, first_tile, &accept)
        })
    }

    #[inline]
    fn place(&mut self, pos: Pos, origin: Pos, group: u8) {
        let Group { start, len, .. } = &mut self.groups[usize::from(group)];
        let spot = *start + *len;
        self.twin_count += u32::from(*len);
        *len += 1;
        self.tiles_left += 1;
        self.occupy(pos, Occupant { spot, origin }, group);
    }

    #[inline]
    fn lift(&mut self, pos: Pos) -> u8 {
        let (Occupant { spot, .. }, group) = self.vacate(pos);
        let Group { start, len, .. } = &mut self.groups[usize::from(group)];
        *len -= 1;
        self.twin_count -= u32::from(*len);
        self.tiles_left -= 1;
        let last = self.spots[usize::from(*start + *len)];
        let index = self.index(last);
        self.spots[usize::from(spot)] = last;
        self.grid[index].spot = spot;
        group
    }

    #[inline]
    fn relocate(&mut self, from: Pos, to: Pos) {
        let (tenant, group) = self.vacate(from);
        self.occupy(to, tenant, group);
    }

    #[inline]
    fn occupy(&mut self, pos: Pos, tenant: Occupant, group: u8) {
        let index = self.index(pos);
        (self.grid[index], self.faces[index]) = (tenant, group);
        self.spots[usize::from(tenant.spot)] = pos;
        self.walls.toggle(pos);
    }

    #[inline]
    fn vacate(&mut self, pos: Pos) -> (Occupant, u8) {
        let index = self.index(pos);
        self.walls.toggle(pos);
        (
            self.grid[index],
            std::mem::replace(&mut self.faces[index], NO_FACE),
        )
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

/// The finaliser of SplitMix64, in place of a table of random numbers.
#[inline]
pub const fn scatter(seed: u64) -> u64 {
    let mixed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
