//! Dealing and grading. A seed's board never changes: `tests/golden` pins a thousand of them.

mod dealer;
mod grade;
mod repair;
mod request;

pub use dealer::{Deal, deal, deal_unless, reshuffle};
pub use grade::{Grade, grade, touching_twins};
pub use request::{DealError, Difficulty, Request, Variety};
