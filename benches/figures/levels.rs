//! The levels with marks or pushing: how hard each is, and how dealer and solver cope with it.

use crate::timed;
use lianliankan::deal::{Request, careless_move, deal, grade};
use lianliankan::game::{levels, pace};
use lianliankan::rules::Board;
use lianliankan::solver::{Verdict, solve};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const DEALS: u64 = 20;

/// Where careless play stands after a random number of moves, short of its end.
pub fn careless_position(mut board: Board, rng: &mut Xoshiro256PlusPlus) -> Board {
    let mut line: Vec<Board> = Vec::new();
    while let Some(play) = careless_move(&board, &board.moves(), rng) {
        line.push(board.clone());
        board.take(play).expect("a legal move");
    }
    if line.is_empty() {
        board
    } else {
        line.swap_remove(rng.random_range(0..line.len()))
    }
}

/// The slowest deal in milliseconds, the share of careless games won, and the positions undecided.
pub fn measure(request: &Request) -> (f64, f64, u64) {
    let (mut slowest, mut wins, mut undecided) = (0.0_f64, 0.0, 0);
    for seed in 0..DEALS {
        let (millis, board) = timed(|| match request.layout.slots.is_empty() {
            true => request.layout.board.clone(),
            false => {
                deal(&Request {
                    seed,
                    ..request.clone()
                })
                .expect("a deal")
                .board
            }
        });
        (slowest, wins) = (
            slowest.max(millis),
            wins + grade(&board, 20, seed).win_share(),
        );
        let position = careless_position(board, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        undecided += u64::from(solve(&position) == Verdict::Unknown);
    }
    (slowest, wins / DEALS as f64, undecided)
}

pub fn special() {
    let (mut slowest, mut undecided, mut positions) = (0.0_f64, 0, 0);
    for (number, level) in levels::all().filter(|&(number, _)| number > 60) {
        let request = level.request().expect("a layout");
        let (millis, wins, unknown) = measure(&request);
        let seconds = pace::expected_seconds(&request).expect("a deal");
        println!(
            "{number} {}: {seconds:.0} s, careless play wins {:.0} %, slowest deal {millis:.0} ms, {unknown} undecided",
            level.board,
            100.0 * wins
        );
        (slowest, undecided, positions) =
            (slowest.max(millis), undecided + unknown, positions + DEALS);
    }
    println!("slowest deal {slowest:.0} ms; {undecided} of {positions} positions undecided");
}
