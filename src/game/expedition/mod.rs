//! An Expedition: eight boards over a forking map, with a charm to choose after each.
//!
//! Start with [`Run`], which is all that one board of it needs to know. The map, every board and
//! every offer of charms follow from the run's seed, so a restart changes none of them, and everyone
//! has the same weekly run. `modes/expedition.rs` plays a run, and `screens/expedition` shows it.
//!
//! | Where | What |
//! |---|---|
//! | `run` | What is carried from board to board |
//! | `rank` | What each rank of difficulty changes |
//! | `map` | The stops, and the ways between them |
//! | `board` | From a stop to a request for the dealer |
//! | `charm` | What each charm does |
//! | `simulation` | A model of a player, which measures the ranks and the charms |

mod board;
pub mod charm;
mod map;
mod rank;
mod run;
pub mod simulation;

pub use charm::Charm;
pub use map::{BOARDS, Ground, Place, Stop};
pub use rank::{HIGHEST_RANK, Rank};
pub use run::{Run, monday_of};

use crate::solver::quick::Rng;
use rand::{RngExt, SeedableRng};

/// What a run draws random numbers for. Each has a generator of its own for each place.
#[derive(Clone, Copy)]
enum Draw {
    Stop,
    Board,
    Charms,
    Shapes,
}

impl Draw {
    fn rng(self, seed: u64, place: Place) -> Rng {
        let run_key: u64 = Rng::seed_from_u64(seed).random();
        let draw_key = u32::from_be_bytes([0, self as u8, place.stage, place.lane]);
        Rng::seed_from_u64(run_key ^ u64::from(draw_key))
    }
}
