//! How hard a board is, measured by playing it carelessly.

use crate::rules::{Board, Direction, Mark, Move};
use crate::solver::quick::{FastBoard, PairFinder, Rng};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

/// The tally of games in which each move is drawn evenly from the open ones. Only a fuse is taken on sight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Grade {
    pub(super) games: u64,
    pub(super) wins: u64,
    pub(super) turns: u64,
    open_pairs: u64,
    /// Tiles for each open pair, in hundredths, summed over the turns.
    tiles_a_pair: u64,
}

impl Grade {
    pub fn win_share(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// How many pairs were open at a turn, on average.
    pub fn mean_open(self) -> f64 {
        self.open_pairs as f64 / self.turns.max(1) as f64
    }

    /// How many tiles there were for each open pair at a turn, on average: how far an eye must look.
    pub fn mean_tiles_a_pair(self) -> f64 {
        self.tiles_a_pair as f64 / 100.0 / self.turns.max(1) as f64
    }

    /// Orders boards from hard to easy: by games won, and then by pairs open. One win and one loss
    /// are added, so that a long streak counts for more than a short one.
    pub(super) fn ease(self) -> (u64, u64) {
        (
            1000 * (self.wins + 1) / (self.games + 2),
            1000 * self.open_pairs / self.turns.max(1),
        )
    }

    /// Plays games on `board` for as long as `go_on` asks for another.
    pub(super) fn measure(board: &Board, rng: &mut Rng, go_on: impl Fn(Self) -> bool) -> Self {
        let (mut grade, mut fast, mut finder) = (
            Self::default(),
            FastBoard::new(board),
            PairFinder::default(),
        );
        while go_on(grade) {
            let is_won = if board.plays_plainly() {
                grade.play_plain(&mut fast, &mut finder, rng)
            } else {
                grade.play_special(board.clone(), rng)
            };
            grade.games += 1;
            grade.wins += u64::from(is_won);
        }
        grade
    }

    fn play_plain(&mut self, fast: &mut FastBoard, finder: &mut PairFinder, rng: &mut Rng) -> bool {
        fast.rewind(0);
        loop {
            finder.scan(fast);
            let Some(&(pair, _)) = finder.pairs.choose(rng) else {
                return fast.tiles_left() == 0;
            };
            self.count_turn(finder.pairs.len(), fast.tiles_left());
            fast.take(pair);
        }
    }

    fn play_special(&mut self, mut board: Board, rng: &mut Rng) -> bool {
        loop {
            let moves = board.moves();
            let Some(play) = careless_move(&board, &moves, rng) else {
                return board.is_won();
            };
            self.count_turn(moves.len(), 2 * board.pairs_left());
            _ = board.take(play);
        }
    }

    fn count_turn(&mut self, open: usize, tiles: usize) {
        self.turns += 1;
        self.open_pairs += open as u64;
        self.tiles_a_pair += (100 * tiles / open) as u64;
    }

    /// How many moves a game lasted, on average.
    pub fn mean_turns(self) -> f64 {
        self.turns as f64 / self.games.max(1) as f64
    }
}

/// Any of `moves`, but one that takes a fuse if there is one.
pub fn careless_move(board: &Board, moves: &[Move], rng: &mut Rng) -> Option<Move> {
    let takes_fuse = |play: &&Move| {
        [play.pair.0, play.pair.1]
            .iter()
            .any(|&pos| board.mark(pos).is_some_and(Mark::is_fuse))
    };
    moves
        .iter()
        .find(takes_fuse)
        .or_else(|| moves.choose(rng))
        .copied()
}

pub fn grade(board: &Board, games: u64, seed: u64) -> Grade {
    Grade::measure(board, &mut Rng::seed_from_u64(seed), |grade| {
        grade.games < games
    })
}

/// How many pairs of twins stand side by side.
pub fn touching_twins(board: &Board) -> usize {
    let touches = |way| {
        board
            .tiles()
            .filter(|&(pos, kind)| board.kind(pos.step(way)) == Some(kind))
            .count()
    };
    touches(Direction::Right) + touches(Direction::Down)
}
