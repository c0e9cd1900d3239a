//! Deals boards that can be won, and grades how hard they are.
//!
//! Start with [`deal()`], which turns a [`Request`] into a [`Deal`]: a board, and moves that win it.
//!
//! ```
//! use lianliankan::deal::{Difficulty, Request, Variety, deal};
//! use lianliankan::rules::{Layout, Shift, Size};
//! use lianliankan::solver::{Verdict, solve};
//!
//! let request = Request {
//!     layout: Layout::rectangle(Size::clamped(6, 4), Shift::Down),
//!     variety: Variety::Copies(4),
//!     difficulty: Difficulty::Normal,
//!     seed: 7,
//! };
//! let dealt = deal(&request).unwrap();
//! assert_eq!(dealt.board.pairs_left(), 12);
//! assert!(dealt.board.is_won_by(&dealt.solution));
//! assert!(matches!(solve(&dealt.board), Verdict::Winnable(_)));
//!
//! // The same request always gives the same deal.
//! assert_eq!(deal(&request).unwrap(), dealt);
//! ```
//!
//! A deal goes through these files, and `dealer` is the place to start reading:
//!
//! | Where | What |
//! |---|---|
//! | `request` | Checks the request, and fills a bag with tiles |
//! | `sprinkle` | Adds the marks or crates that the layout asks for |
//! | `dealer` | Shuffles the bag into candidates, and picks one |
//! | `bias` | Moves twins together or apart |
//! | `repair`, `special` | Trade tiles until a shuffle can be won |
//! | `grade` | Measures how hard a candidate is |
//! | `matter` | For a level, deals again until every special tile matters |
//!
//! [`reshuffle()`] deals the tiles of a game in progress again.
//!
//! A seed's board never changes. It depends on every draw from the generator, every ordering and
//! tie-break, and every count of effort, here and in [`crate::solver::quick`]. `tests/golden` pins
//! a thousand deals.

mod bias;
mod dealer;
mod error;
mod grade;
mod matter;
mod repair;
mod request;
mod reshuffle;
mod special;
mod sprinkle;

pub use dealer::{Deal, deal, deal_unless};
pub use error::DealError;
pub use grade::{Grade, careless_move, grade, touching_twins};
pub use matter::{FEWEST_PAIRS_TO_GOALS, deal_that_matters, idle_mechanic};
pub use request::{Difficulty, Request, Variety};
pub use reshuffle::reshuffle;
pub use special::traded;
pub use sprinkle::sprinkled;
