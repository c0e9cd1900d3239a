//! Makes a winnable board a little easier or harder, by having a few tiles trade places.

use super::check::measure;
use super::mend::{after_trade, changed_tiles, quickly_won};
use crate::deal::{Deal, Grade};
use crate::rules::{Board, Pair, Pos};
use crate::solver::Limits;
use crate::solver::quick::Rng;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use std::cmp::Ordering;

/// How many changed boards are measured.
const CANDIDATES: usize = 24;
/// The most trades that make one of them.
const MOST_TRADES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tuning {
    Easier,
    Harder,
}

/// A changed board with its proof, and how careless play fared before and after.
pub struct Tuned {
    pub deal: Deal,
    pub tiles_changed: usize,
    pub before: Grade,
    pub after: Grade,
}

/// Returns `None` if none of the boards that were tried is both winnable and a step that way.
pub fn tune(deal: &Deal, tuning: Tuning, seed: u64, limits: &Limits) -> Option<Tuned> {
    let mut rng = Rng::seed_from_u64(seed);
    let before = measure(&deal.board);
    let mut candidates = Vec::new();
    for number in 0..CANDIDATES {
        if limits.cancel.is_set() {
            return None;
        }
        let board = with_trades(&deal.board, tuning, 1 + number % MOST_TRADES, &mut rng);
        let after = measure(&board);
        if tuning.compare(after, before) == Ordering::Greater {
            candidates.push((board, after));
        }
    }
    candidates.sort_by(|(_, one), (_, other)| tuning.compare(*other, *one));
    for (board, after) in candidates {
        if let Some(proved) = proved(board, deal, limits) {
            return Some(Tuned {
                tiles_changed: changed_tiles(&deal.board, &proved.board).len(),
                deal: proved,
                before,
                after,
            });
        }
    }
    None
}

impl Tuning {
    /// Which grade is further this way: by the games won, and then by the pairs that were open.
    fn compare(self, one: Grade, other: Grade) -> Ordering {
        let by_wins = one.win_share().total_cmp(&other.win_share());
        let by_ease = by_wins.then(one.mean_open().total_cmp(&other.mean_open()));
        match self {
            Self::Easier => by_ease,
            Self::Harder => by_ease.reverse(),
        }
    }
}

fn proved(board: Board, original: &Deal, limits: &Limits) -> Option<Deal> {
    if board.is_won_by(&original.solution) {
        let solution = original.solution.clone();
        return Some(Deal { board, solution });
    }
    quickly_won(board, limits)
}

fn with_trades(board: &Board, tuning: Tuning, count: usize, rng: &mut Rng) -> Board {
    let tiles: Vec<Pos> = board.tiles().map(|(pos, _)| pos).collect();
    let mut board = board.clone();
    for _ in 0..count {
        let trade = match tuning {
            Tuning::Easier => bringing_twins_together(&board, &tiles, rng),
            Tuning::Harder => parting_an_open_pair(&board, &tiles, rng),
        };
        if let Some(trade) = trade {
            board = after_trade(&board, trade);
        }
    }
    board
}

fn bringing_twins_together(board: &Board, tiles: &[Pos], rng: &mut Rng) -> Option<Pair> {
    let &tile = tiles.choose(rng)?;
    let twins: Vec<Pos> = board.twins(tile).collect();
    let mut neighbours = tile.neighbours().to_vec();
    neighbours.retain(|&pos| board.kind(pos).is_some());
    Some(Pair(*neighbours.choose(rng)?, *twins.choose(rng)?))
}

fn parting_an_open_pair(board: &Board, tiles: &[Pos], rng: &mut Rng) -> Option<Pair> {
    let &Pair(tile, _) = board.open_pairs().choose(rng)?;
    Some(Pair(tile, *tiles.choose(rng)?))
}
