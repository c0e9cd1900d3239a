//! A model of how long a practised player takes over a board. It sets the Journey's clocks.

use super::SHUFFLE_PRICE;
use crate::deal::{DealError, Request, deal, grade};
use crate::rules::Shift;

/// Seconds to move to two tiles and press them.
const HAND: f64 = 1.5;
/// Seconds of looking, for each tile on the board for each open pair.
const EYE: f64 = 0.15;
/// Seconds to find one's bearings again after tiles have moved.
const BEARINGS: f64 = 0.3;
const DEALS: u64 = 24;
const GAMES_A_DEAL: u64 = 8;

/// The seconds that boards of this kind take, with a shuffle for each game that gets stuck.
pub fn expected_seconds(request: &Request) -> Result<f64, DealError> {
    let pairs = request.layout.tile_count() as f64 / 2.0;
    let bearings = if request.layout.board.shift() == Shift::None { 0.0 } else { BEARINGS };
    let seconds = (0..DEALS).map(|seed| {
        let grade = grade(&deal(&Request { seed, ..request.clone() })?.board, GAMES_A_DEAL, seed);
        let stuck = (1.0 - grade.win_share()) * SHUFFLE_PRICE.as_secs_f64();
        Ok(pairs * (HAND + EYE * grade.mean_tiles_a_pair() + bearings) + stuck)
    });
    Ok(seconds.sum::<Result<f64, DealError>>()? / DEALS as f64)
}
