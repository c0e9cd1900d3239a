//! A model of how long a practised player takes over a board. It sets the Journey's clocks.

use super::SHUFFLE_PRICE;
use crate::deal::{DealError, Request, deal, grade};
use crate::rules::{Layout, Mark, Shift};

/// Seconds to move to two tiles and press them.
const HAND: f64 = 1.5;
/// Seconds of looking, for each tile on the board for each open pair.
const EYE: f64 = 0.15;
/// Seconds to find one's bearings again after tiles have moved.
const BEARINGS: f64 = 0.3;
/// Seconds spent turning up a veiled tile, and turning it up again.
const PEEK: f64 = 2.0;
/// How many times longer it takes to see a move where pushes count too.
const PUSH_SEARCH: f64 = 2.0;
const DEALS: u64 = 24;
const GAMES_A_DEAL: u64 = 8;

/// The seconds that boards of this kind take, with a shuffle for each game that gets stuck.
pub fn expected_seconds(request: &Request) -> Result<f64, DealError> {
    let Layout { board, slots, .. } = &request.layout;
    let bearings = if board.shift() == Shift::None {
        0.0
    } else {
        BEARINGS
    };
    let seconds = (0..DEALS).map(|seed| {
        let dealt = if slots.is_empty() {
            board.clone()
        } else {
            deal(&Request {
                seed,
                ..request.clone()
            })?
            .board
        };
        let grade = grade(&dealt, GAMES_A_DEAL, seed);
        let pairs = if dealt.count_marks(Mark::Goal) > 0 {
            grade.mean_turns()
        } else {
            dealt.pairs_left() as f64
        };
        let stuck = (1.0 - grade.win_share()) * SHUFFLE_PRICE.as_secs_f64();
        let eye = EYE
            * grade.mean_tiles_a_pair()
            * if dealt.has_pushing() {
                PUSH_SEARCH
            } else {
                1.0
            };
        Ok(pairs * (HAND + eye + bearings) + PEEK * dealt.count_marks(Mark::Veil) as f64 + stuck)
    });
    Ok(seconds.sum::<Result<f64, DealError>>()? / DEALS as f64)
}
