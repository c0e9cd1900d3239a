//! The solver's first stage, and the one search that the dealer relies on.
//!
//! A seed's board depends on which candidates this search wins within the dealer's budget. So it may
//! be made faster, but must visit the same positions in the same order: the golden deals check that.
//! A stronger search is a later stage of [`super::solve_within`].
//!
//! [`search`] hands a board without a shift to `pairing`, which uses `playout` and `clear_out`. Any
//! other board goes to `explore`. Both play on a `FastBoard`, whose open pairs a `Scanner` lists.

mod clear_out;
mod explore;
mod fast_board;
mod pair_finder;
mod pairing;
mod playout;
mod scanner;
mod stacks;

pub(crate) use fast_board::{FastBoard, NO_FACE};
pub(crate) use pair_finder::{OpenPair, PairFinder, count_kinds};
pub(crate) use scanner::Scanner;

use super::{Cancel, Verdict};
use crate::rules::{Board, Move, Pair, Shift};
use rand::SeedableRng;

/// A named, portable generator: the same seed gives the same numbers everywhere.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// How many games [`first_games`] pays for.
const FIRST_GAMES: u64 = 3;

/// How many more positions a search may look at. A larger budget only carries the same search
/// further, so whatever a small one proves, a large one proves too.
struct Budget {
    left: u64,
    cancel: Cancel,
}

/// The search stopped without an answer, because it reached a limit or was cancelled.
struct OutOfBudget;

/// What a search that ran to its end has proved.
enum Proof {
    /// Taking these pairs in order wins.
    Win(Vec<Pair>),
    Loss,
}

impl Budget {
    fn spend(&mut self, positions: u64) -> Result<(), OutOfBudget> {
        if positions > self.left || self.cancel.is_set() {
            return Err(OutOfBudget);
        }
        self.left -= positions;
        Ok(())
    }
}

/// Decides whether a board can be won. The board must [play plainly](Board::plays_plainly), since
/// the short cuts hold for no other. Each position takes its `FastBoard::position_cost` out of `effort`.
pub fn search(board: &Board, effort: u64, cancel: &Cancel) -> Verdict {
    let fast = FastBoard::new(board);
    let mut budget = Budget {
        left: effort / fast.position_cost(),
        cancel: cancel.clone(),
    };
    let mut rng = Rng::seed_from_u64(0);
    let proof = match board.shift() {
        Shift::None => pairing::search(fast, &mut budget, &mut rng),
        _ => explore::search(board, fast, &mut budget, &mut rng),
    };
    match proof {
        Ok(Proof::Win(pairs)) => Verdict::Winnable(pairs.into_iter().map(Move::from).collect()),
        Ok(Proof::Loss) => Verdict::Unwinnable,
        Err(OutOfBudget) => Verdict::Unknown,
    }
}

/// The effort that pays for the first few games on a board, however large the board is.
pub fn first_games(board: &Board) -> u64 {
    let positions = FIRST_GAMES * board.pairs_left() as u64;
    positions * FastBoard::new(board).position_cost()
}
