//! The ratings of puzzles against model players, and the times of verdicts, deadlocks and mistakes.

use crate::careless::careless_blunder;
use lianliankan::puzzles::simulation::ModelPlayer;
use lianliankan::puzzles::{Choices, Prover, Puzzle, judge, library};
use lianliankan::rules::{Board, Shift, Size};
use lianliankan::solver::quick::Rng;
use lianliankan::solver::{Limits, deadlock};
use rand::SeedableRng;
use std::sync::Arc;
use std::time::{Duration, Instant};

const BAND_WIDTH: u16 = 300;
const TRIES: usize = 5;

pub fn figures() {
    let start = Instant::now();
    let first = library::near(1500, 1, |_| true).and_then(library::Entry::puzzle);
    assert!(first.is_some());
    println!(
        "unpacking the library and choosing a puzzle: {:.1?}",
        start.elapsed()
    );
    solved_by_band();
    verdict_times();
    for shift in [Shift::None, Shift::Down, Shift::Left] {
        mistakes(shift);
    }
}

fn solved_by_band() {
    let mut rng = Rng::seed_from_u64(1);
    let in_one_band =
        |a: &library::Entry, b: &library::Entry| a.rating / BAND_WIDTH == b.rating / BAND_WIDTH;
    for band in library::all().chunk_by(in_one_band) {
        print!(
            "from {}, {} puzzles:",
            band[0].rating / BAND_WIDTH * BAND_WIDTH,
            band.len()
        );
        for player in ModelPlayer::ALL {
            let mut solved = 0;
            for puzzle in band.iter().filter_map(library::Entry::puzzle) {
                solved += (0..TRIES)
                    .filter(|_| player.solves(&puzzle.board, &mut rng))
                    .count();
            }
            print!(" {} %", 100 * solved / (TRIES * band.len()));
        }
        println!();
    }
}

/// Times the verdict on every first move of every puzzle.
fn verdict_times() {
    let limits = Limits::default();
    let mut times: Vec<Duration> = Vec::new();
    for puzzle in library::all().iter().filter_map(library::Entry::puzzle) {
        let choices = Choices::of(&puzzle.board, &Prover::new(&limits)).expect("verdicts");
        for choice in choices.all {
            let line = [Arc::new(puzzle.board.clone()), Arc::new(choice.after)];
            let start = Instant::now();
            std::hint::black_box(judge(&line, &limits));
            times.push(start.elapsed());
        }
    }
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "{} verdicts: median {:.1?}, 99 % {:.1?}, longest {:.1?}",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
}

/// Loses hard 18x8 deals by careless play, and cuts each losing move down to a puzzle.
fn mistakes(shift: Shift) {
    const MISTAKES: usize = 20;
    let limits = Limits::default();
    let mut tiles = Vec::new();
    let mut longest_cut = Duration::ZERO;
    let mut longest_deadlock = Duration::ZERO;
    for (board, blunder) in (0..)
        .filter_map(|seed| careless_blunder(Size::clamped(18, 8), shift, seed))
        .take(MISTAKES)
    {
        let start = Instant::now();
        let puzzle = Puzzle::of_mistake(&board, blunder, &limits);
        longest_cut = longest_cut.max(start.elapsed());
        tiles.push(puzzle.board.tiles().count());

        let mut lost = Board::clone(&board);
        lost.take(blunder).expect("a legal move");
        let start = Instant::now();
        std::hint::black_box(deadlock(&lost, &limits));
        longest_deadlock = longest_deadlock.max(start.elapsed());
    }
    tiles.sort_unstable();
    println!(
        "{shift}: mistakes of {tiles:?} tiles, longest cut {longest_cut:.1?}, longest deadlock {longest_deadlock:.1?}"
    );
}
