//! A model of how long a practised player takes over a board. It sets the Journey's clocks.

use super::SHUFFLE_PRICE;
use crate::deal::{DealError, Request, deal, grade};
use crate::rules::{Board, Mark, Shift};

/// The seconds that it takes to move to two tiles and press them.
const PRESS_SECONDS: f64 = 1.5;
/// The seconds of looking, for each tile that the board has for each open pair.
const LOOK_SECONDS: f64 = 0.15;
/// The seconds that it takes to find one's bearings again after tiles have moved.
const BEARINGS_SECONDS: f64 = 0.3;
/// The seconds spent turning up a veiled tile, and turning it up again.
const PEEK_SECONDS: f64 = 2.0;
/// How many times longer it takes to see a move where pushes count too.
const PUSH_SEARCH_FACTOR: f64 = 2.0;
/// How many deals the mean is taken over.
const DEALS: u64 = 24;
const GAMES_A_DEAL: u64 = 8;

/// The mean seconds that boards of this sort take, with a shuffle for each game that gets stuck.
pub fn expected_seconds(request: &Request) -> Result<f64, DealError> {
    let mut total = 0.0;
    for seed in 0..DEALS {
        let board = board_for(request, seed)?;
        total += seconds_for(&board, seed);
    }
    Ok(total / DEALS as f64)
}

fn board_for(request: &Request, seed: u64) -> Result<Board, DealError> {
    let is_puzzle = request.layout.slots.is_empty();
    if is_puzzle {
        return Ok(request.layout.board.clone());
    }
    let seeded = Request {
        seed,
        ..request.clone()
    };
    let dealt = deal(&seeded)?;
    Ok(dealt.board)
}

/// The seconds that one board takes, judged by random games that are played from `seed`.
fn seconds_for(board: &Board, seed: u64) -> f64 {
    let grade = grade(board, GAMES_A_DEAL, seed);
    // A board with goals is won before all its pairs are taken.
    let pairs = if board.count_marks(Mark::Goal) > 0 {
        grade.mean_turns()
    } else {
        board.pairs_left() as f64
    };

    let mut looking = LOOK_SECONDS * grade.mean_tiles_a_pair();
    if board.has_pushing() {
        looking *= PUSH_SEARCH_FACTOR;
    }
    let mut seconds_a_pair = PRESS_SECONDS + looking;
    if board.shift() != Shift::None {
        seconds_a_pair += BEARINGS_SECONDS;
    }

    let peeking = PEEK_SECONDS * board.count_marks(Mark::Veil) as f64;
    let shuffling = (1.0 - grade.win_share()) * SHUFFLE_PRICE.as_secs_f64();
    pairs * seconds_a_pair + peeking + shuffling
}
