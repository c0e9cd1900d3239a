//! Search, dealing, grading and review. Everything here is a pure function of its input and seed.

mod advice;
mod clear_out;
mod deal;
mod explore;
mod field;
mod grade;
mod mend;
mod pairing;
mod playout;
mod position;
mod request;
mod stacks;
mod survey;

pub use advice::{Blunder, Hint, LastWinnable, hint, last_winnable};
pub use deal::{Deal, deal, reshuffle};
pub use grade::{Grade, grade, touching_twins};
pub use request::{DealError, Difficulty, Request, Variety};

use crate::rules::{Board, Pair, Shift};
use field::Field;
use rand::SeedableRng;
use survey::Survey;

/// A named, portable generator: the same seed gives the same numbers everywhere.
type Dice = rand::rngs::Xoshiro256PlusPlus;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// With moves that clear the board.
    Winnable(Vec<Pair>),
    /// Every way to play was ruled out.
    Unwinnable,
    /// The budget ran out first.
    Unknown,
}

/// How many more positions a search may look at. A larger budget only carries the same search
/// further, so whatever a small one proves, a large one proves too.
#[derive(Debug, Clone, Copy)]
struct Budget(u64);

struct OutOfBudget;

impl Budget {
    fn spend(&mut self, positions: u64) -> Result<(), OutOfBudget> {
        self.0 = self.0.checked_sub(positions).ok_or(OutOfBudget)?;
        Ok(())
    }
}

/// The effort of [`solve`] under a shift: 150,000 positions of an 18x8 board, fewer of a larger one.
const FULL_EFFORT: u64 = 54_000_000;

/// Decides whether a position can be won.
pub fn solve(board: &Board) -> Verdict {
    // Without a shift a longer search nearly always ends in an answer, so it is worth the wait.
    let patience = if board.shift() == Shift::None { 25 } else { 1 };
    solve_within(board, patience * FULL_EFFORT)
}

/// Each position takes its [`Field::position_cost`] out of `effort`.
fn solve_within(board: &Board, effort: u64) -> Verdict {
    let field = Field::new(board);
    let (positions, mut dice) = (effort / field.position_cost(), Dice::seed_from_u64(0));
    let found = match board.shift() {
        Shift::None => pairing::search(field, &mut Budget(positions), &mut dice),
        _ => explore::search(board, field, &mut Budget(positions), &mut dice),
    };
    match found {
        Ok(Some(moves)) => Verdict::Winnable(moves),
        Ok(None) => Verdict::Unwinnable,
        Err(OutOfBudget) => Verdict::Unknown,
    }
}
