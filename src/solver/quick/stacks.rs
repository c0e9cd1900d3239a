//! A faster position for the commonest shift: `down`, on a board at rest with no stones.
//!
//! Such a board is a row of stacks. A pair is taken with two shifts of a word, and since all that is
//! above a stack is open, two tiles are joined exactly when they touch or look onto a common *lane*:
//! the sky, the ring under the floor, or the open part of one column.

use super::{FastBoard, position::Position};
use crate::rules::{Board, Cell, Direction, Pair, Pos, Shift};

const TALLEST: usize = 16;
/// Room for every column, the ring, and a column of nothing past that, where looks end.
const COLUMNS: usize = 64;
const SKY: u64 = 1 << 62;
const UNDER_THE_FLOOR: u64 = 1 << 63;
/// A power of two above the looks of any board: two for each stack, and two for each gap in a row.
const MOST_LOOKS: usize = 1024;

/// From the floor up, each tile's group plus one, and then zeros.
type Stack = [u8; TALLEST];

/// A tile's view onto some lanes.
#[derive(Clone, Copy, Default)]
struct TileState {
    lanes: u64,
    pos: Pos,
    /// The index of the look before it from a tile of the same kind, or 0.
    earlier: u16,
}

pub struct Stacks {
    cols: u8,
    rows: u8,
    /// A board's column is at its number plus one.
    stacks: [Stack; COLUMNS],
    heights: [u8; COLUMNS],
    /// For each level, a bit for each stack that does not reach it and for each side of the ring.
    gaps: [u64; TALLEST],
    group_lens: [u16; 256],
    tiles_left: usize,
    twin_count: u32,
    key: u64,
    /// Each move, with the stacks and the key from before it.
    history: Vec<(Pair, [Stack; 2], u64)>,
    looks: Box<[TileState; MOST_LOOKS]>,
}

impl Stacks {
    /// `None` for a board of any other sort. Groups are numbered as in `fast`.
    pub fn new(board: &Board, fast: &FastBoard) -> Option<Self> {
        let size = board.size();
        let is_stacked = |pos: Pos| match board.cell(pos) {
            Cell::Tile(_) => {
                pos.row == size.rows() || board.kind(pos.step(Direction::Down)).is_some()
            }
            cell => cell == Cell::Empty,
        };
        if board.shift() != Shift::Down
            || usize::from(size.rows()) > TALLEST
            || !size.positions().all(is_stacked)
        {
            return None;
        }
        let mut stacks = Self {
            cols: size.cols(),
            rows: size.rows(),
            stacks: [[0; _]; _],
            heights: [0; _],
            gaps: [(8 << size.cols()) - 2; _],
            group_lens: [0; _],
            tiles_left: fast.tiles_left(),
            twin_count: fast.twin_count(),
            key: 0,
            history: Vec::new(),
            looks: Box::new([TileState::default(); _]),
        };
        for pos in fast.tiles() {
            let ((column, level), group) = (stacks.place(pos), fast.group_at(pos)?);
            stacks.stacks[column][level] = group as u8 + 1;
            stacks.heights[column] += 1;
            stacks.gaps[level] ^= 1 << column;
            stacks.group_lens[group + 1] += 1;
        }
        Some(stacks)
    }

    #[inline]
    fn place(&self, pos: Pos) -> (usize, usize) {
        (usize::from(pos.col + 1) % COLUMNS, usize::from(self.rows - pos.row) % TALLEST)
    }

    #[inline]
    fn pos(&self, column: usize, level: usize) -> Pos {
        Pos::new(self.rows.wrapping_sub(level as u8), (column as u8).wrapping_sub(1))
    }

    /// The stacks of a pair once it is taken, and the key then. Its first tile is not the lower.
    #[inline(always)]
    fn after(&self, pair: Pair) -> ([Stack; 2], u64) {
        let without = |stack: Stack, level: usize| {
            let (word, above) = (u128::from_le_bytes(stack), !0 << (8 * level));
            (word & !above | word >> 8 & above).to_le_bytes()
        };
        let ((a, a_level), (b, b_level)) = (self.place(pair.0), self.place(pair.1));
        let first = without(self.stacks[a], a_level);
        let before_second = if a == b { first } else { self.stacks[b] };
        let second = without(before_second, b_level);
        (
            [first, second],
            self.key
                ^ hash(self.stacks[a], a)
                ^ hash(first, a)
                ^ hash(before_second, b)
                ^ hash(second, b),
        )
    }

    /// Lists the twins that look onto a common lane without touching. Returns the number of looks.
    fn add_distant(&mut self, pairs: &mut Vec<(Pair, usize)>) -> usize {
        let (mut lanes_of, mut latest, mut count) = ([0u64; 128], [0u16; 128], 0u16);
        let mut look = |this: &mut Self, column: usize, level: usize, lanes: u64| {
            let face = usize::from(this.stacks[column % COLUMNS][level % TALLEST]) % 128;
            let (pos, earlier) = (this.pos(column, level), latest[face]);
            if lanes_of[face] & lanes != 0 {
                this.add_facing(TileState { lanes, pos, earlier }, face - 1, pairs);
            }
            count += 1;
            this.looks[usize::from(count) % MOST_LOOKS] = TileState { lanes, pos, earlier };
            (lanes_of[face], latest[face]) = (lanes_of[face] | lanes, count);
            lanes_of[0] = 0;
        };
        for column in 2..usize::from(self.cols) + 2 {
            look(
                self,
                column,
                usize::from(self.heights[column % COLUMNS].wrapping_sub(1)),
                SKY | 1 << column,
            );
            look(self, column, 0, UNDER_THE_FLOOR);
        }
        for level in 0..usize::from(self.rows) {
            let mut gaps = self.gaps[level % TALLEST];
            while gaps != 0 {
                let carried = gaps + (gaps & gaps.wrapping_neg());
                let run = gaps & !carried;
                look(self, run.trailing_zeros() as usize - 1, level, run);
                look(self, carried.trailing_zeros() as usize, level, run);
                gaps ^= run;
            }
        }
        usize::from(count)
    }

    #[inline(never)]
    fn add_facing(&self, look: TileState, group: usize, pairs: &mut Vec<(Pair, usize)>) {
        let mut index = look.earlier;
        while index != 0 {
            let other = self.looks[usize::from(index) % MOST_LOOKS];
            let found = (Pair(look.pos.min(other.pos), look.pos.max(other.pos)), group);
            if other.lanes & look.lanes != 0
                && other.pos.distance(look.pos) > 1
                && !pairs.contains(&found)
            {
                pairs.push(found);
            }
            index = other.earlier;
        }
    }

    /// Compares a whole stack at a time with itself one level up, and with the next stack.
    fn add_touching(&self, pairs: &mut Vec<(Pair, usize)>) {
        // Faces are below 128, so adding 127 sets a byte's top bit unless it is zero, with no carry.
        let nonzero = |word: u128| word + u128::from_le_bytes([0x7f; _]);
        for column in 2..usize::from(self.cols) + 2 {
            let here = self.stacks[column % COLUMNS];
            let (word, right) = (
                u128::from_le_bytes(here),
                u128::from_le_bytes(self.stacks[(column + 1) % COLUMNS]),
            );
            let tiles = nonzero(word) & u128::from_le_bytes([0x80; _]);
            let (beside, above) =
                (tiles & !nonzero(word ^ right), tiles & !nonzero(word ^ word >> 8));
            if beside | above == 0 {
                continue;
            }
            let mut found = beside >> 7 | above >> 6;
            while found != 0 {
                let bit = found.trailing_zeros() as usize;
                found &= found - 1;
                let pos = self.pos(column, bit / 8);
                let pair = if bit.is_multiple_of(8) {
                    Pair(pos, pos.step(Direction::Right))
                } else {
                    Pair(pos.step(Direction::Up), pos)
                };
                pairs.push((pair, usize::from(here[bit / 8]) - 1));
            }
        }
    }

    fn is_top(&self, pos: Pos) -> bool {
        let (column, level) = self.place(pos);
        usize::from(self.heights[column]) == level + 1
    }
}

/// Two folded multiplications, as in wyhash.
#[inline]
fn hash(stack: Stack, column: usize) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    let word = u128::from_le_bytes(stack);
    let mixed =
        fold(word as u64 ^ 0xa076_1d64_78bd_642f, (word >> 64) as u64 ^ 0xe703_7ed1_a0b4_28db);
    fold(mixed ^ column as u64, 0x8ebc_6af0_9c88_c6e3)
}

impl Position for Stacks {
    fn tiles_left(&self) -> usize {
        self.tiles_left
    }

    fn group_len(&self, group: usize) -> usize {
        self.group_lens[(group + 1) % 256].into()
    }

    fn twin_count(&self) -> u32 {
        self.twin_count
    }

    fn list_pairs(&mut self, pairs: &mut Vec<(Pair, usize)>) -> usize {
        pairs.clear();
        let looks = self.add_distant(pairs);
        self.add_touching(pairs);
        looks
    }

    fn is_exposed(&self, pos: Pos) -> bool {
        let (column, level) = self.place(pos);
        level == 0 || self.is_top(pos) || self.gaps[level] >> (column - 1) & 0b101 != 0
    }

    fn is_harmless(&self, Pair(upper, lower): Pair, group: usize) -> bool {
        self.group_len(group) == 2
            && self.is_top(upper)
            && (self.is_top(lower) || lower.step(Direction::Up) == upper)
    }

    #[inline]
    fn key_after(&self, pair: Pair) -> Option<u64> {
        Some(self.after(pair).1)
    }

    fn late_key(&self) -> Option<u64> {
        None
    }

    #[inline]
    fn take(&mut self, pair: Pair) {
        let ((a, level), (b, _)) = (self.place(pair.0), self.place(pair.1));
        let len = &mut self.group_lens[usize::from(self.stacks[a][level])];
        self.twin_count -= 2 * u32::from(*len) - 3;
        *len -= 2;
        self.tiles_left -= 2;
        self.history.push((pair, [self.stacks[a], self.stacks[b]], self.key));
        ([self.stacks[a], self.stacks[b]], self.key) = self.after(pair);
        for column in [a, b] {
            self.heights[column] -= 1;
            self.gaps[usize::from(self.heights[column]) % TALLEST] ^= 1 << column;
        }
    }

    #[inline]
    fn rewind(&mut self, depth: usize) {
        while self.history.len() > depth
            && let Some((pair, stacks, key)) = self.history.pop()
        {
            let ((a, level), (b, _)) = (self.place(pair.0), self.place(pair.1));
            ([self.stacks[a], self.stacks[b]], self.key) = (stacks, key);
            let len = &mut self.group_lens[usize::from(stacks[0][level])];
            *len += 2;
            self.twin_count += 2 * u32::from(*len) - 3;
            self.tiles_left += 2;
            for column in [a, b] {
                self.gaps[usize::from(self.heights[column]) % TALLEST] ^= 1 << column;
                self.heights[column] += 1;
            }
        }
    }
}
