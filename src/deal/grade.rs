//! How hard a board is, measured by playing it carelessly.

use crate::rules::{Board, Direction, Mark, Move, Pair, Pos};
use crate::solver::quick::{FastBoard, PairFinder, Rng};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

/// The tally of some careless games on one board. In such a game each move is drawn evenly from the
/// open ones, and only a fuse is taken on sight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Grade {
    pub(super) games: u64,
    pub(super) wins: u64,
    /// The moves of all the games together.
    pub(super) turns: u64,
    /// The open pairs, summed over the turns.
    open_pairs: u64,
    /// The tiles for each open pair, in hundredths, summed over the turns.
    tiles_per_pair: u64,
}

/// Orders boards from hard to easy: by games won, and then by pairs open. Both are in thousandths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ease {
    win_share: u64,
    mean_open: u64,
}

/// Plays so many careless games on `board`.
pub fn grade(board: &Board, games: u64, seed: u64) -> Grade {
    let mut rng = Rng::seed_from_u64(seed);
    Grade::measure(board, &mut rng, |so_far| so_far.games < games)
}

impl Grade {
    /// The share of the games that were won, from 0 to 1.
    pub fn win_share(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// How many moves a game lasted, on average.
    pub fn mean_turns(self) -> f64 {
        self.turns as f64 / self.games.max(1) as f64
    }

    /// How many pairs were open at a turn, on average.
    pub fn mean_open(self) -> f64 {
        self.open_pairs as f64 / self.turns.max(1) as f64
    }

    /// How many tiles there were for each open pair at a turn, on average: how far an eye must look.
    pub fn mean_tiles_a_pair(self) -> f64 {
        self.tiles_per_pair as f64 / 100.0 / self.turns.max(1) as f64
    }

    pub(super) fn ease(self) -> Ease {
        // One win and one loss are added, so that a long streak counts for more than a short one.
        let wins = self.wins + 1;
        let games = self.games + 2;
        Ease {
            win_share: 1000 * wins / games,
            mean_open: 1000 * self.open_pairs / self.turns.max(1),
        }
    }

    /// Plays games on `board` for as long as `wants_another` says so of the tally so far.
    pub(super) fn measure(
        board: &Board,
        rng: &mut Rng,
        wants_another: impl Fn(Self) -> bool,
    ) -> Self {
        let mut grade = Self::default();
        let mut fast = FastBoard::new(board);
        let mut finder = PairFinder::default();
        while wants_another(grade) {
            let is_won = if board.plays_plainly() {
                grade.play_plain(&mut fast, &mut finder, rng)
            } else {
                grade.play_special(board.clone(), rng)
            };
            grade.games += 1;
            if is_won {
                grade.wins += 1;
            }
        }
        grade
    }

    /// Plays one game from the start of `fast`, and counts its turns. Returns whether it won.
    fn play_plain(&mut self, fast: &mut FastBoard, finder: &mut PairFinder, rng: &mut Rng) -> bool {
        fast.rewind(0);
        loop {
            finder.scan(fast);
            let Some(open) = finder.pairs.choose(rng) else {
                return fast.is_won();
            };
            self.count_turn(finder.pairs.len(), fast.tiles_left());
            fast.take(open.pair);
        }
    }

    /// Plays one game on a special board, and counts its turns. Returns whether it won.
    fn play_special(&mut self, mut board: Board, rng: &mut Rng) -> bool {
        loop {
            let moves = board.moves();
            let Some(play) = careless_move(&board, &moves, rng) else {
                return board.is_won();
            };
            self.count_turn(moves.len(), 2 * board.pairs_left());
            // The move is one that the board listed, so it is never refused.
            _ = board.take(play);
        }
    }

    fn count_turn(&mut self, open_pairs: usize, tiles: usize) {
        self.turns += 1;
        self.open_pairs += open_pairs as u64;
        self.tiles_per_pair += (100 * tiles / open_pairs) as u64;
    }
}

/// The first of `moves` that takes a fuse, or else one at random.
pub fn careless_move(board: &Board, moves: &[Move], rng: &mut Rng) -> Option<Move> {
    let has_fuse = |pos: Pos| board.mark(pos).is_some_and(Mark::is_fuse);
    for &play in moves {
        let Pair(first, second) = play.pair;
        if has_fuse(first) || has_fuse(second) {
            return Some(play);
        }
    }
    moves.choose(rng).copied()
}

/// How many pairs of twins stand side by side.
pub fn touching_twins(board: &Board) -> usize {
    let mut count = 0;
    for (pos, kind) in board.tiles() {
        for way in [Direction::Right, Direction::Down] {
            if board.kind(pos.step(way)) == Some(kind) {
                count += 1;
            }
        }
    }
    count
}
