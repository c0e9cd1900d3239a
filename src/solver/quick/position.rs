//! What the search for shifting boards needs of a position, and the one that serves every board.

use super::{FastBoard, PairFinder};
use crate::rules::{Pair, Pos, Sliding};

/// Pairs are in reading order, and come with their group: a small number for their kind.
pub trait Position {
    fn tiles_left(&self) -> usize;
    fn group_len(&self, group: usize) -> usize;
    /// How many pairs of twins there are, open or not.
    fn twin_count(&self) -> u32;
    /// Replaces `pairs` with the open ones. Returns a measure of how much of the board is exposed.
    fn list_pairs(&mut self, pairs: &mut Vec<(Pair, usize)>) -> usize;
    /// Whether a tile borders on a gap.
    fn is_exposed(&self, pos: Pos) -> bool;
    /// Whether an open pair cannot be a mistake: it is the last of its kind, and no tile will ever
    /// rest on it, so taking it does nothing but open two cells.
    fn is_harmless(&self, pair: Pair, group: usize) -> bool;
    /// A hash of the position after `pair`, where that is known without playing it.
    fn key_after(&self, pair: Pair) -> Option<u64>;
    /// A hash of this position, where [`Self::key_after`] gives none.
    fn late_key(&self) -> Option<u64>;
    fn take(&mut self, pair: Pair);
    /// Takes moves back until `depth` are left.
    fn rewind(&mut self, depth: usize);
}

/// The first pair of the smallest kind, among tiles beside a gap. The choice does not depend on
/// buried tiles, which is what lets the dealer mend a board without upsetting this line of play.
pub fn greedy_pair(position: &impl Position, pairs: &[(Pair, usize)]) -> Option<Pair> {
    let exposed =
        pairs.iter().filter(|(pair, _)| position.is_exposed(pair.0) && position.is_exposed(pair.1));
    exposed
        .min_by_key(|&&(pair, group)| (position.group_len(group), pair.0, pair.1))
        .map(|best| best.0)
}

pub struct AnyBoard {
    pub fast: FastBoard,
    pub finder: PairFinder,
}

impl AnyBoard {
    pub fn new(fast: FastBoard) -> Self {
        Self { fast, finder: PairFinder::default() }
    }
}

impl Position for AnyBoard {
    fn tiles_left(&self) -> usize {
        self.fast.tiles_left()
    }

    fn group_len(&self, group: usize) -> usize {
        self.fast.group(group).len()
    }

    fn twin_count(&self) -> u32 {
        self.fast.twin_count()
    }

    fn list_pairs(&mut self, pairs: &mut Vec<(Pair, usize)>) -> usize {
        self.finder.scan(&self.fast);
        std::mem::swap(pairs, &mut self.finder.pairs);
        self.finder.exposed
    }

    fn is_exposed(&self, pos: Pos) -> bool {
        !self.fast.walls().is_shut(pos)
    }

    fn is_harmless(&self, pair: Pair, group: usize) -> bool {
        let (fast, shift) = (&self.fast, self.fast.shift());
        let bears_nothing = |pos: Pos| {
            let mut behind =
                shift.pulls(pos, fast.walls().size()).map(|way| pos.step(way.opposite()));
            behind.all(|cell| pair.contains(cell) || fast.group_at(cell).is_none())
        };
        let is_at_rest = fast.depth() > 0 && !shift.has_two_passes();
        self.group_len(group) == 2 && is_at_rest && bears_nothing(pair.0) && bears_nothing(pair.1)
    }

    /// Under a rule of one pass, tiles keep their line and order, so the tiles taken say it all.
    fn key_after(&self, pair: Pair) -> Option<u64> {
        (!self.fast.shift().has_two_passes()).then(|| self.fast.taken_key_after(pair))
    }

    fn late_key(&self) -> Option<u64> {
        self.fast.shift().has_two_passes().then(|| self.fast.cells_key())
    }

    fn take(&mut self, pair: Pair) {
        self.fast.take(pair);
    }

    fn rewind(&mut self, depth: usize) {
        self.fast.rewind(depth);
    }
}
