//! The Journey's levels: how hard each is, and how dealer and solver cope with it.

use crate::measure::timed;
use lianliankan::deal::{careless_move, grade};
use lianliankan::game::levels::{self, Level};
use lianliankan::game::pace;
use lianliankan::rules::Board;
use lianliankan::solver::{Verdict, solve};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const DEALS: u64 = 20;

/// Where careless play stands after a random number of moves, short of its end.
pub fn careless_position(mut board: Board, seed: u64) -> Board {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut positions = Vec::new();
    while let Some(play) = careless_move(&board, &board.moves(), &mut rng) {
        positions.push(board.clone());
        board.take(play).expect("a legal move");
    }
    if positions.is_empty() {
        return board;
    }
    let index = rng.random_range(0..positions.len());
    positions.swap_remove(index)
}

/// What the deals of one level are like.
#[derive(Default)]
struct LevelFigures {
    slowest_deal_millis: f64,
    /// The share of careless games that are won.
    win_share: f64,
    /// How many positions the solver gave up on, out of one for each deal.
    undecided: u64,
}

fn measure(level: &Level) -> LevelFigures {
    let mut figures = LevelFigures::default();
    for seed in 0..DEALS {
        let dealing = timed(|| level.deal(seed).expect("a deal"));
        let board = dealing.result;
        figures.slowest_deal_millis = figures.slowest_deal_millis.max(dealing.millis);
        figures.win_share += grade(&board, 20, seed).win_share();
        if solve(&careless_position(board, seed)) == Verdict::Unknown {
            figures.undecided += 1;
        }
    }
    figures.win_share /= DEALS as f64;
    figures
}

/// Prints a line for each level, and one for them all.
pub fn figures() {
    let mut slowest: f64 = 0.0;
    let mut undecided = 0;
    let mut positions = 0;
    for (number, level) in levels::all() {
        let figures = measure(level);
        let seconds = pace::expected_seconds(level).expect("a deal");
        println!(
            "{number} {}: {seconds:.0} s, careless play wins {:.0} %, slowest deal {:.0} ms, {} undecided",
            level.board,
            100.0 * figures.win_share,
            figures.slowest_deal_millis,
            figures.undecided
        );
        slowest = slowest.max(figures.slowest_deal_millis);
        undecided += figures.undecided;
        positions += DEALS;
    }
    println!("slowest deal {slowest:.0} ms; {undecided} of {positions} positions undecided");
}
