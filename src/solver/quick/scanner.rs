//! A [`FastBoard`] together with the means to list its open pairs and to hash its positions.

use super::stacks::{self, StackFinder};
use super::{FastBoard, OpenPair, PairFinder};
use crate::rules::{Board, Pair, Pos, Sliding};

/// A position that can list its open pairs.
#[derive(Clone)]
pub struct Scanner {
    pub fast: FastBoard,
    /// It holds the result of the latest scan.
    pub finder: PairFinder,
    /// The quicker finder, if the board is a row of stacks.
    stacks: Option<StackFinder>,
    /// On a board of stacks, the key after each move so far.
    stack_keys: Vec<u64>,
}

impl Scanner {
    /// A scanner that lists pairs in the way that serves every board.
    pub fn new(fast: FastBoard) -> Self {
        Self {
            fast,
            finder: PairFinder::default(),
            stacks: None,
            stack_keys: Vec::new(),
        }
    }

    /// A scanner that lists pairs in the quickest way that `board` allows. `fast` is the same position.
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
    pub fn list_pairs(&mut self, pairs: &mut Vec<OpenPair>) -> usize {
        self.scan();
        std::mem::swap(pairs, &mut self.finder.pairs);
        self.finder.exposed
    }

    /// The first pair of the smallest kind, among tiles beside a gap. The choice does not depend on
    /// buried tiles, which is what lets the dealer mend a board without upsetting this line of play.
    pub fn greedy_pair(&self, pairs: &[OpenPair]) -> Option<Pair> {
        let walls = self.fast.walls();
        let is_exposed =
            |Pair(first, second): Pair| !walls.is_shut(first) && !walls.is_shut(second);
        let exposed = pairs.iter().filter(|open| is_exposed(open.pair));
        let best = exposed.min_by_key(|open| {
            let Pair(first, second) = open.pair;
            (self.fast.tiles_of(open.group).len(), first, second)
        })?;
        Some(best.pair)
    }

    /// The first of `pairs` that cannot be a mistake.
    pub fn harmless_pair(&self, pairs: &[OpenPair]) -> Option<OpenPair> {
        pairs.iter().copied().find(|&open| self.is_harmless(open))
    }

    /// Whether an open pair cannot be a mistake: it is the last of its kind, and no tile will ever
    /// rest on it, so taking it does nothing but open two cells. That holds only on a plain board.
    fn is_harmless(&self, OpenPair { pair, group }: OpenPair) -> bool {
        let Pair(first, second) = pair;
        self.fast.tiles_of(group).len() == 2
            && self.is_at_rest()
            && self.bears_nothing(first, pair)
            && self.bears_nothing(second, pair)
    }

    /// Whether the shift rule is known to have no tile left to move.
    fn is_at_rest(&self) -> bool {
        let has_settled = self.fast.depth() > 0 || self.stacks.is_some();
        has_settled && !self.fast.shift().has_two_passes()
    }

    /// Whether no tile outside `pair` rests on the one at `pos`.
    fn bears_nothing(&self, pos: Pos, pair: Pair) -> bool {
        let size = self.fast.walls().size();
        self.fast.shift().pulls(pos, size).all(|way| {
            let behind = pos.step(way.opposite());
            pair.contains(behind) || self.fast.group_at(behind).is_none()
        })
    }

    /// A hash of the position after `pair`, where that is known without playing it. Under a rule of
    /// one pass, tiles keep their line and order, so the tiles taken say it all.
    pub fn key_after(&self, pair: Pair) -> Option<u64> {
        if self.stacks.is_some() {
            Some(self.stack_key_after(pair))
        } else if self.fast.shift().has_two_passes() {
            None
        } else {
            Some(self.fast.taken_key_after(pair))
        }
    }

    fn stack_key_after(&self, pair: Pair) -> u64 {
        let key = self.stack_keys.last().copied().unwrap_or(0);
        key.wrapping_add(stacks::key_change(&self.fast, pair))
    }

    /// A hash of this position, where [`Self::key_after`] gives none.
    pub fn late_key(&self) -> Option<u64> {
        if self.fast.shift().has_two_passes() {
            Some(self.fast.cells_key())
        } else {
            None
        }
    }

    /// A hash of this position.
    pub fn key(&self) -> u64 {
        self.late_key().unwrap_or(self.fast.taken_key())
    }

    /// Takes an open pair, unchecked.
    pub fn take(&mut self, pair: Pair) {
        if self.stacks.is_some() {
            let key = self.stack_key_after(pair);
            self.stack_keys.push(key);
        }
        self.fast.take(pair);
    }

    /// Takes moves back until `depth` are left.
    pub fn rewind(&mut self, depth: usize) {
        self.stack_keys.truncate(depth);
        self.fast.rewind(depth);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cell, Kind, Shift, Size};
    use crate::solver::quick::Rng;
    use rand::seq::{IndexedRandom, SliceRandom};
    use rand::{RngExt, SeedableRng};

    /// A full board of some size, with up to nine kinds.
    fn shuffled_board(shift: Shift, stones: usize, rng: &mut Rng) -> Board {
        let size = Size::clamped(2 * rng.random_range(1..8), rng.random_range(1..9));
        let mut cells = vec![Cell::Stone; stones];
        for nth in stones..size.area() {
            cells.push(Cell::Tile(Kind::nth(nth / 2 % 9)));
        }
        cells.shuffle(rng);
        let mut board = Board::empty(size, shift);
        for (pos, cell) in size.positions().zip(cells) {
            board.set(pos, cell);
        }
        board
    }

    /// Plays one game at random, and compares the lists at each turn. Returns the number of moves.
    fn compare_through_a_game(mut board: Board, rng: &mut Rng) -> usize {
        let mut scanner = Scanner::fitted(&board, FastBoard::new(&board));
        let mut pairs = Vec::new();
        loop {
            scanner.list_pairs(&mut pairs);
            let mut listed: Vec<Pair> = pairs.iter().map(|open| open.pair).collect();
            listed.sort_by_key(|&Pair(first, second)| (first, second));
            assert_eq!(listed, board.open_pairs(), "{board}");

            let depth = scanner.fast.depth();
            let Some(&pair) = listed.choose(rng) else {
                return depth;
            };
            // Taking a move back must leave no trace, so each is first played and taken back.
            for &other in &listed {
                scanner.take(other);
                scanner.rewind(depth);
            }
            scanner.take(pair);
            board.take(pair).unwrap();
        }
    }

    #[test]
    fn its_list_of_pairs_is_the_boards_under_every_rule() {
        let mut rng = Rng::seed_from_u64(1);
        let mut moves = 0;
        for (&shift, round) in Shift::ALL.iter().cycle().zip(0..650) {
            let stones = if round % 2 == 0 { 0 } else { 2 };
            let board = shuffled_board(shift, stones, &mut rng);
            moves += compare_through_a_game(board, &mut rng);
        }
        assert!(moves > 2000, "{moves}");
    }
}
