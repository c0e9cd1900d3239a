//! The solver's first stage, and the one search that the dealer relies on.
//!
//! A seed's board depends on which candidates this search wins within the dealer's budget. So it may
//! be made faster, but must visit the same positions in the same order: the golden deals check that.
//! A stronger search is a later stage of [`super::solve_within`].

mod clear_out;
mod explore;
mod fast_board;
mod pair_finder;
mod pairing;
mod playout;
mod scanner;
mod stacks;

pub(crate) use fast_board::FastBoard;
pub(crate) use pair_finder::PairFinder;
pub(crate) use scanner::Scanner;

use super::{Cancel, Verdict};
use crate::rules::{Board, Shift};
use rand::SeedableRng;

/// A named, portable generator: the same seed gives the same numbers everywhere.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// How many more positions a search may look at. A larger budget only carries the same search
/// further, so whatever a small one proves, a large one proves too.
struct Budget {
    left: u64,
    cancel: Cancel,
}

struct OutOfBudget;

impl Budget {
    fn spend(&mut self, positions: u64) -> Result<(), OutOfBudget> {
        let left = self
            .left
            .checked_sub(positions)
            .filter(|_| !self.cancel.is_set());
        self.left = left.ok_or(OutOfBudget)?;
        Ok(())
    }
}

/// For a board that [plays plainly](Board::plays_plainly): its short cuts hold for no other.
/// Each position takes its `FastBoard::position_cost` out of `effort`.
pub fn search(board: &Board, effort: u64, cancel: &Cancel) -> Verdict {
    let fast = FastBoard::new(board);
    let mut budget = Budget {
        left: effort / fast.position_cost(),
        cancel: cancel.clone(),
    };
    let mut rng = Rng::seed_from_u64(0);
    let found = match board.shift() {
        Shift::None => pairing::search(fast, &mut budget, &mut rng),
        _ => explore::search(board, fast, &mut budget, &mut rng),
    };
    match found {
        Ok(Some(moves)) => Verdict::Winnable(moves.into_iter().map(Into::into).collect()),
        Ok(None) => Verdict::Unwinnable,
        Err(OutOfBudget) => Verdict::Unknown,
    }
}

/// The effort for the first few games on a board, whatever they cost.
pub fn first_games(board: &Board) -> u64 {
    3 * board.pairs_left() as u64 * FastBoard::new(board).position_cost()
}
