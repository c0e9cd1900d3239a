//! The solver on the largest boards with marks, crates or pushing.

use crate::measure::{most_memory_used, timed};
use lianliankan::deal::{Difficulty, Request, Variety, deal};
use lianliankan::rules::{Board, Extra, Layout, Mechanic, Shift, Size};
use lianliankan::solver::{Verdict, solve};

const SIZE: Size = Size::clamped(40, 24);
const DEALS: u64 = 4;
/// Veils and clocks change no move, so they are left out.
const MECHANICS: [Mechanic; 6] = [
    Mechanic::Ice,
    Mechanic::Crate,
    Mechanic::Lock,
    Mechanic::Fuse,
    Mechanic::Goal,
    Mechanic::Push,
];

/// Every other seed has the heavy share of marks.
fn dealt(mechanic: Mechanic, shift: Shift, seed: u64) -> Board {
    let mut layout = Layout::rectangle(SIZE, shift);
    layout.extra = Some(Extra::new(mechanic, seed % 2 == 1));
    let request = Request {
        layout,
        variety: Variety::at_least_copies(4, SIZE.area()),
        difficulty: Difficulty::Normal,
        seed,
    };
    deal(&request).expect("a deal").board
}

pub fn figures() {
    for shift in [Shift::None, Shift::Down] {
        for mechanic in MECHANICS {
            let mut wins = 0;
            let mut slowest: f64 = 0.0;
            for seed in 0..DEALS {
                let board = dealt(mechanic, shift, seed);
                let solving = timed(|| solve(&board));
                slowest = slowest.max(solving.millis);
                if let Verdict::Winnable(moves) = solving.result {
                    assert!(board.is_won_by(&moves));
                    wins += 1;
                }
            }
            println!("{mechanic}, {shift}: {wins} of {DEALS} won, slowest {slowest:.0} ms");
        }
    }
    println!("most memory: {:.0} MiB", most_memory_used());
}
