//! A match: two to six seats that race on one deal with props, or clear one board together.
//!
//! Start with [`Match`]. It is a pure function of its [`MatchSetup`] and its log of timed, numbered
//! actions, and does not care which seats are people. A [`Room`] feeds it: the room keeps the clock,
//! lets the computers play, and turns a player's [`Action`] into one of that player's seat.
//!
//! A `Match` holds one round. In a series, [`Match::next_round`] gives the next, whose setup has the
//! results so far, and the [`Scoreboard`] adds them up.
//!
//! ```
//! use lianliankan::player::PlayerId;
//! use lianliankan::versus::{Action, COUNT_IN, Match, Room, SeatId, arrange};
//!
//! let has_props = false;
//! let setup = arrange::on_ladder(0, has_props, 7);
//! let mut room = Room::new(Match::new(setup).unwrap());
//! room.advance(COUNT_IN);
//!
//! let seat = SeatId(0);
//! let open_pair = room.game().seat(seat).board().moves()[0];
//! room.act(PlayerId::FIRST, Action::Take(open_pair)).unwrap();
//! assert_eq!(room.game().place_of(seat), 1);
//! ```

mod action;
pub mod arrange;
mod boards;
pub mod computer;
mod luck;
pub mod maps;
mod props;
mod result;
pub mod rivals;
mod room;
mod scoreboard;
mod seat;
mod setup;
mod state;

pub use crate::game::line_up::{Driver, HeadStart, Team};
pub use action::{Action, Attendance, Entry, Event, NumberedAction, Refusal, SeatEvent};
pub use luck::Luck;
pub use maps::Map;
pub use props::{Prop, PropBag};
pub use result::outcome_for;
pub use room::{COUNT_IN, Room};
pub use scoreboard::{RoundResult, Scoreboard, SeatResult, Total};
pub use seat::{Attack, Badge, FLIGHT_TIME, Hold, LAST_PAIRS, Seat};
pub use setup::{Dealing, MatchSetup, Origin, SeatId, SeatSetup, SetupError};
pub use state::Match;
