//! How often the solver gives up, under each rule.

use crate::deals::dealt;
use crate::levels::careless_position;
use crate::measure::{most_memory_used, timed};
use crate::solver::shuffle;
use lianliankan::deal::Difficulty;
use lianliankan::import::read_board;
use lianliankan::rules::{Board, Shift, Size};
use lianliankan::solver::{Verdict, solve};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Solves the boards, and says how many were left undecided and how long one took.
fn tally(boards: &[Board]) -> String {
    let mut undecided = 0;
    let mut millis = 0.0;
    for board in boards {
        let solving = timed(|| solve(board));
        millis += solving.millis;
        if solving.result == Verdict::Unknown {
            undecided += 1;
        }
    }
    let count = boards.len();
    format!(
        "{undecided} of {count} undecided, {:.0} ms each",
        millis / count as f64
    )
}

/// Positions that careless play reaches from the game's own deals.
fn positions_from_play(size: Size, shift: Shift, count: u64) -> Vec<Board> {
    let mut positions = Vec::new();
    for seed in 0..count {
        let board = dealt(size, 4, shift, Difficulty::Normal, seed);
        positions.push(careless_position(board, seed));
    }
    positions
}

fn uniform_shuffles(shift: Shift, count: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<Board> {
    let mut boards = Vec::new();
    for _ in 0..count {
        let text = shuffle(18, shift.name(), rng);
        boards.push(read_board(&text).expect("a board"));
    }
    boards
}

pub fn by_rule() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for &shift in Shift::ALL {
        let shuffles = tally(&uniform_shuffles(shift, 60, &mut rng));
        let usual = tally(&positions_from_play(Size::clamped(18, 8), shift, 100));
        let large = tally(&positions_from_play(Size::clamped(30, 16), shift, 10));
        println!("{shift}: from play {usual}; shuffles {shuffles}; 30x16 from play {large}");
    }
    println!("most memory: {:.0} MiB", most_memory_used());
}
