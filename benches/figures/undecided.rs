//! How often the solver gives up, under each rule.

use crate::levels::careless_position;
use crate::solver::shuffle;
use crate::timed;
use lianliankan::deal::{Difficulty, Request, Variety, deal};
use lianliankan::rules::text::read_board;
use lianliankan::rules::{Board, Layout, Shift, Size};
use lianliankan::solver::{Verdict, solve};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

fn tally(boards: impl Iterator<Item = Board>) -> String {
    let answers: Vec<(f64, Verdict)> = boards.map(|board| timed(|| solve(&board))).collect();
    let (unknown, millis) = (
        answers.iter().filter(|it| it.1 == Verdict::Unknown).count(),
        answers.iter().map(|it| it.0).sum::<f64>(),
    );
    format!(
        "{unknown} of {} undecided, {:.0} ms each",
        answers.len(),
        millis / answers.len() as f64
    )
}

fn from_play(size: Size, shift: Shift, count: u64) -> String {
    tally((0..count).map(|seed| {
        let (layout, variety) = (
            Layout::rectangle(size, shift),
            Variety::at_least_copies(4, size.area()),
        );
        let board = deal(&Request {
            layout,
            variety,
            difficulty: Difficulty::Normal,
            seed,
        })
        .expect("a deal")
        .board;
        careless_position(board, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
    }))
}

pub fn by_rule() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for &shift in Shift::ALL {
        let shuffles = tally(
            (0..60).map(|_| read_board(&shuffle(18, shift.name(), &mut rng)).expect("a board")),
        );
        println!(
            "{shift}: from play {}; shuffles {shuffles}; 30x16 from play {}",
            from_play(Size::clamped(18, 8), shift, 100),
            from_play(Size::clamped(30, 16), shift, 10)
        );
    }
    println!(
        "most memory: {:.0} MiB",
        crate::longevity::mebibytes("VmHWM:").unwrap_or(f64::NAN)
    );
}
