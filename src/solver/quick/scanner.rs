//! A [`FastBoard`] with what lists its pairs.

use super::stacks::{self, StackFinder};
use super::{FastBoard, PairFinder};
use crate::rules::{Board, Pair, Pos, Sliding};

/// Pairs are in reading order, and come with their group: a small number for their kind.
#[derive(Clone)]
pub struct Scanner {
    pub fast: FastBoard,
    pub finder: PairFinder,
    stacks: Option<StackFinder>,
    /// With stacks, the key after each move so far.
    keys: Vec<u64>,
}

impl Scanner {
    /// It lists pairs in the way that serves every board.
    pub fn new(fast: FastBoard) -> Self {
        Self {
            fast,
            finder: PairFinder::default(),
            stacks: None,
            keys: Vec::new(),
        }
    }

    /// It lists them in the quickest way that `board`, which `fast` stands at, allows.
    pub fn fitted(board: &Board, fast: FastBoard) -> Self {
        Self {
            stacks: StackFinder::for_board(board),
            ..Self::new(fast)
        }
    }

    /// Leaves the open pairs in `finder`.
    pub fn scan(&mut self) {
        match &mut self.stacks {
            Some(stacks) => stacks.scan(&self.fast, &mut self.finder),
            None => self.finder.scan(&self.fast),
        }
    }

    /// Replaces `pairs` with the open ones. Returns a measure of how much of the board is exposed.
    pub fn list_pairs(&mut self, pairs: &mut Vec<(Pair, usize)>) -> usize {
        self.scan();
        std::mem::swap(pairs, &mut self.finder.pairs);
        self.finder.exposed
    }

    /// The first pair of the smallest kind, among tiles beside a gap. The choice does not depend on
    /// buried tiles, which is what lets the dealer mend a board without upsetting this line of play.
    pub fn greedy_pair(&self, pairs: &[(Pair, usize)]) -> Option<Pair> {
        let exposed = pairs.iter().filter(|(pair, _)| {
            !self.fast.walls().is_shut(pair.0) && !self.fast.walls().is_shut(pair.1)
        });
        exposed
            .min_by_key(|&&(pair, group)| (self.fast.group(group).len(), pair.0, pair.1))
            .map(|best| best.0)
    }

    /// Whether an open pair cannot be a mistake: it is the last of its kind, and no tile will ever
    /// rest on it, so taking it does nothing but open two cells. That holds only on a plain board.
    pub fn is_harmless(&self, pair: Pair, group: usize) -> bool {
        let (fast, shift) = (&self.fast, self.fast.shift());
        let bears_nothing = |pos: Pos| {
            let mut behind = shift
                .pulls(pos, fast.walls().size())
                .map(|way| pos.step(way.opposite()));
            behind.all(|cell| pair.contains(cell) || fast.group_at(cell).is_none())
        };
        let is_at_rest = (fast.depth() > 0 || self.stacks.is_some()) && !shift.has_two_passes();
        fast.group(group).len() == 2 && is_at_rest && bears_nothing(pair.0) && bears_nothing(pair.1)
    }

    /// A hash of the position after `pair`, where that is known without playing it. Under a rule of
    /// one pass, tiles keep their line and order, so the tiles taken say it all.
    pub fn key_after(&self, pair: Pair) -> Option<u64> {
        match self.stacks {
            Some(_) => Some(
                stacks::key_change(&self.fast, pair).wrapping_add(*self.keys.last().unwrap_or(&0)),
            ),
            None => (!self.fast.shift().has_two_passes()).then(|| self.fast.taken_key_after(pair)),
        }
    }

    /// A hash of this position, where [`Self::key_after`] gives none.
    pub fn late_key(&self) -> Option<u64> {
        self.fast
            .shift()
            .has_two_passes()
            .then(|| self.fast.cells_key())
    }

    pub fn take(&mut self, pair: Pair) {
        self.keys
            .extend(self.stacks.as_ref().and_then(|_| self.key_after(pair)));
        self.fast.take(pair);
    }

    /// Takes moves back until `depth` are left.
    pub fn rewind(&mut self, depth: usize) {
        self.keys.truncate(depth);
        self.fast.rewind(depth);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cell, Kind, Shift, Size};
    use rand::seq::{IndexedRandom, SliceRandom};
    use rand::{RngExt, SeedableRng};

    #[test]
    fn its_list_of_pairs_is_the_boards_under_every_rule() {
        let mut rng = super::super::Rng::seed_from_u64(1);
        for (&shift, round) in Shift::ALL.iter().cycle().zip(0..650) {
            let size = Size::clamped(2 * rng.random_range(1..8), rng.random_range(1..9));
            let (mut board, stones) = (Board::empty(size, shift), 2 * (round % 2));
            let cell = |nth: usize| {
                if nth < stones {
                    Cell::Stone
                } else {
                    Cell::Tile(Kind::nth(nth / 2 % 9))
                }
            };
            let mut cells: Vec<Cell> = (0..size.area()).map(cell).collect();
            cells.shuffle(&mut rng);
            size.positions()
                .zip(cells)
                .for_each(|(pos, cell)| board.set(pos, cell));
            let (mut scanner, mut pairs) =
                (Scanner::fitted(&board, FastBoard::new(&board)), Vec::new());
            loop {
                scanner.list_pairs(&mut pairs);
                let mut listed: Vec<Pair> = pairs.iter().map(|it| it.0).collect();
                listed.sort_by_key(|pair| (pair.0, pair.1));
                assert_eq!(listed, board.open_pairs(), "{board}");
                let Some(&pair) = listed.choose(&mut rng) else {
                    break;
                };
                // Every other move is first played and taken back.
                for &other in &listed {
                    let depth = scanner.fast.depth();
                    scanner.take(other);
                    scanner.rewind(depth);
                }
                scanner.take(pair);
                board.take(pair).unwrap();
            }
        }
    }
}
