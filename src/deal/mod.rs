//! Dealing and grading. A seed's board never changes: `tests/golden` pins a thousand of them.

mod dealer;
mod grade;
mod repair;
mod request;
mod special;
mod sprinkle;

pub use dealer::{Deal, deal, deal_unless, reshuffle};
pub use grade::{Grade, careless_move, grade, touching_twins};
pub use request::{DealError, Difficulty, Request, Variety};
pub use special::traded;
pub use sprinkle::sprinkled;
