//! What the three difficulties are like, and how long a deal takes.

use crate::{percentile, timed};
use lianliankan::deal::{Difficulty, Request, Variety, deal, grade, touching_twins};
use lianliankan::game::PRESETS;
use lianliankan::rules::{Board, Layout, Shift, Size};

fn dealt(size: Size, copies: usize, shift: Shift, difficulty: Difficulty, seed: u64) -> Board {
    let variety = Variety::at_least_copies(copies, size.area());
    deal(&Request {
        layout: Layout::rectangle(size, shift),
        variety,
        difficulty,
        seed,
    })
    .expect("a deal")
    .board
}

pub fn grades() {
    const DEALS: u64 = 500;
    // Neighbouring cells of 18x8, times the chance that two cells of a shuffle hold twins.
    const HONEST_TOUCHES: f64 = (17.0 * 8.0 + 18.0 * 7.0) * 3.0 / 143.0;
    for difficulty in Difficulty::ALL.iter().copied() {
        let boards: Vec<Board> = (0..DEALS)
            .map(|seed| dealt(Size::clamped(18, 8), 4, Shift::None, difficulty, seed))
            .collect();
        let mean =
            |measure: fn(&Board) -> f64| boards.iter().map(measure).sum::<f64>() / DEALS as f64;
        println!(
            "18x8 {difficulty}: random play wins {:.1} %, {:.1} pairs open, twins touch {:.2} times as often as in a shuffle",
            100.0 * mean(|board| grade(board, 40, board.fingerprint()).win_share()),
            mean(|board| grade(board, 10, board.fingerprint()).mean_open()),
            mean(|board| touching_twins(board) as f64) / HONEST_TOUCHES,
        );
    }
}

pub fn times() {
    for size in PRESETS.into_iter().chain([Size::clamped(40, 24)]) {
        let mut times: Vec<f64> = Vec::new();
        for (shift, difficulty) in Shift::ALL
            .iter()
            .copied()
            .flat_map(|shift| Difficulty::ALL.iter().map(move |&level| (shift, level)))
        {
            for (seed, copies) in (0..).zip([4, 4, 4, 6, 16]) {
                // The work is the same each time, so the quicker of two runs is the less disturbed.
                let time = || timed(|| dealt(size, copies, shift, difficulty, seed)).0;
                times.push(time().min(time()));
            }
        }
        println!(
            "{size}: median {:.1} ms, slowest {:.1} ms",
            percentile(&mut times, 50),
            percentile(&mut times, 100)
        );
    }
}
