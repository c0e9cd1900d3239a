//! Puzzles: winnable positions in which at most half of the open moves keep the win.
//!
//! Start with [`Puzzle`], and with [`judge`], which says whether a player's moves were right and
//! why not. Every answer is a pure function of its input. `docs/puzzles.md` has the methods.
//!
//! | Where | What |
//! |---|---|
//! | [`library`] | The puzzles that come with the game |
//! | [`miner`] | How those are found in random deals |
//! | `choices`, `prover` | A position's open moves, each proved right or wrong |
//! | `ahead` | All the ways in which play can go on from a position |
//! | `doom` | What to show of a wrong move |
//! | `strip` | Cutting a position down to the tiles that matter |
//! | `theme`, `example` | What a puzzle teaches |
//! | `grade` | How hard it is |
//! | `turning` | Mirror images and quarter turns |
//! | [`simulation`] | Model players, against whom the ratings are checked |

mod ahead;
mod choices;
mod doom;
mod example;
mod grade;
mod judgement;
pub mod library;
pub mod miner;
mod prover;
mod puzzle;
pub mod simulation;
mod strip;
mod theme;
mod turning;

pub use choices::{Choice, Choices};
pub use doom::{Cause, Doom};
pub use example::Example;
pub use judgement::{Judgement, WrongMove, judge};
pub use prover::Prover;
pub use puzzle::Puzzle;
pub use theme::Theme;
pub use turning::canonical_form;
