//! How hard a board is, measured by playing it carelessly.

use crate::rules::{Board, Direction};
use crate::solver::quick::{FastBoard, PairFinder, Rng};
use rand::{SeedableRng, seq::IndexedRandom};

/// The tally of games in which each move is drawn evenly from the open pairs.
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
        (1000 * (self.wins + 1) / (self.games + 2), 1000 * self.open_pairs / self.turns.max(1))
    }

    /// Plays games on `board` for as long as `go_on` asks for another.
    pub(super) fn measure(board: &Board, rng: &mut Rng, go_on: impl Fn(Self) -> bool) -> Self {
        let (mut grade, mut fast, mut finder) =
            (Self::default(), FastBoard::new(board), PairFinder::default());
        while go_on(grade) {
            fast.rewind(0);
            loop {
                finder.scan(&fast);
                let Some(&(pair, _)) = finder.pairs.choose(rng) else { break };
                grade.turns += 1;
                grade.open_pairs += finder.pairs.len() as u64;
                grade.tiles_a_pair += (100 * fast.tiles_left() / finder.pairs.len()) as u64;
                fast.take(pair);
            }
            grade.games += 1;
            grade.wins += u64::from(fast.tiles_left() == 0);
        }
        grade
    }
}

pub fn grade(board: &Board, games: u64, seed: u64) -> Grade {
    Grade::measure(board, &mut Rng::seed_from_u64(seed), |grade| grade.games < games)
}

/// How many pairs of twins stand side by side.
pub fn touching_twins(board: &Board) -> usize {
    let touches =
        |way| board.tiles().filter(|&(pos, kind)| board.kind(pos.step(way)) == Some(kind)).count();
    touches(Direction::Right) + touches(Direction::Down)
}
