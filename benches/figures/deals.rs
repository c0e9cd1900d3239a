//! What the three difficulties are like, and how long a deal takes.

use crate::measure::{Times, timed};
use lianliankan::deal::{Difficulty, Request, Variety, deal, grade, touching_twins};
use lianliankan::game::PRESETS;
use lianliankan::rules::{Board, Layout, Shift, Size};

/// A rectangle with at least so many copies of each kind.
pub fn dealt(size: Size, copies: usize, shift: Shift, difficulty: Difficulty, seed: u64) -> Board {
    let request = Request {
        layout: Layout::rectangle(size, shift),
        variety: Variety::at_least_copies(copies, size.area()),
        difficulty,
        seed,
    };
    deal(&request).expect("a deal").board
}

fn mean(boards: &[Board], measure: fn(&Board) -> f64) -> f64 {
    let sum: f64 = boards.iter().map(measure).sum();
    sum / boards.len() as f64
}

/// Prints how random play fares at each difficulty.
pub fn grades() {
    const DEALS: u64 = 500;
    const SIZE: Size = Size::clamped(18, 8);
    // Neighbouring cells of 18x8, times the chance that two cells of a shuffle hold twins.
    const TOUCHES_IN_A_SHUFFLE: f64 = (17.0 * 8.0 + 18.0 * 7.0) * 3.0 / 143.0;
    for &difficulty in Difficulty::ALL {
        let boards: Vec<Board> = (0..DEALS)
            .map(|seed| dealt(SIZE, 4, Shift::None, difficulty, seed))
            .collect();
        let wins = mean(&boards, |board| {
            grade(board, 40, board.fingerprint()).win_share()
        });
        let open = mean(&boards, |board| {
            grade(board, 10, board.fingerprint()).mean_open()
        });
        let touches = mean(&boards, |board| touching_twins(board) as f64);
        println!(
            "18x8 {difficulty}: random play wins {:.1} %, {open:.1} pairs open, \
             twins touch {:.2} times as often as in a shuffle",
            100.0 * wins,
            touches / TOUCHES_IN_A_SHUFFLE,
        );
    }
}

/// Prints how long a deal of each size takes.
pub fn times() {
    let largest = Size::clamped(40, 24);
    for size in PRESETS.into_iter().chain([largest]) {
        let times = times_of_size(size);
        println!(
            "{size}: median {:.1} ms, slowest {:.1} ms",
            times.median(),
            times.slowest()
        );
    }
}

/// Times five deals under each rule and at each difficulty.
fn times_of_size(size: Size) -> Times {
    let mut times = Times::default();
    for &shift in Shift::ALL {
        for &difficulty in Difficulty::ALL {
            for (seed, copies) in (0..).zip([4, 4, 4, 6, 16]) {
                let work = || dealt(size, copies, shift, difficulty, seed);
                // The work is the same each time, so the quicker of two runs is the less disturbed.
                let first = timed(work).millis;
                let second = timed(work).millis;
                times.add(first.min(second));
            }
        }
    }
    times
}
