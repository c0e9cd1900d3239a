//! A match: up to four seats on one deal. It is a pure function of its setup and its seats' timed
//! commands, and does not know which of them are people.

mod boards;
mod props;
pub mod rivals;
mod seat;
mod state;

pub use props::Prop;
pub use seat::Seat;
pub use state::{Action, Entry, Event, IDLE_LIMIT, Match, MatchSetup, Refusal};
