//! A model of how long a practised player takes over a board. It sets the Journey's clocks.

use super::SHUFFLE_PRICE;
use super::levels::Level;
use crate::deal::{DealError, grade};
use crate::rules::{Board, Mark, Shift};

/// The seconds that it takes to move to two tiles and press them.
const PRESS_SECONDS: f64 = 1.5;
/// The seconds of looking, for each tile that the board has for each open pair.
const LOOK_SECONDS: f64 = 0.15;
/// The seconds that it takes to find one's bearings again after tiles have moved.
const BEARINGS_SECONDS: f64 = 0.3;
/// The seconds spent turning up a veiled tile, and turning it up again.
pub const PEEK_SECONDS: f64 = 2.0;
/// How many times longer it takes to see a move where pushes count too.
const PUSH_SEARCH_FACTOR: f64 = 2.0;
/// How many deals the mean is taken over.
const DEALS: u64 = 24;
const GAMES_A_DEAL: u64 = 8;

/// The mean seconds that a level takes, with a shuffle for each game that gets stuck.
pub fn expected_seconds(level: &Level) -> Result<f64, DealError> {
    let boards: Result<Vec<Board>, DealError> = (0..DEALS).map(|seed| level.deal(seed)).collect();
    Ok(mean_seconds(&boards?))
}

/// The same for these deals of a level.
pub fn mean_seconds(boards: &[Board]) -> f64 {
    let mut total = 0.0;
    for (seed, board) in (0..).zip(boards) {
        total += seconds_for(board, seed);
    }
    total / boards.len().max(1) as f64
}

/// The mean seconds until a move is seen, with so many tiles for each open pair.
pub fn looking_seconds(board: &Board, tiles_a_pair: f64) -> f64 {
    let looking = LOOK_SECONDS * tiles_a_pair;
    if board.has_pushing() {
        looking * PUSH_SEARCH_FACTOR
    } else {
        looking
    }
}

/// The seconds that a move takes once it is seen.
pub fn handling_seconds(board: &Board) -> f64 {
    if board.shift() == Shift::None {
        PRESS_SECONDS
    } else {
        PRESS_SECONDS + BEARINGS_SECONDS
    }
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

    let seconds_a_pair =
        handling_seconds(board) + looking_seconds(board, grade.mean_tiles_a_pair());
    let peeking = PEEK_SECONDS * board.count_marks(Mark::Veil) as f64;
    let shuffling = (1.0 - grade.win_share()) * SHUFFLE_PRICE.as_secs_f64();
    pairs * seconds_a_pair + peeking + shuffling
}
