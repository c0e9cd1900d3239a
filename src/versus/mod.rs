//! A match: two to four seats that race on one deal, with props to help and to hinder.
//!
//! Start with [`Match`]. It is a pure function of its [`MatchSetup`] and its log of timed, numbered
//! actions, and does not care which seats are people. A [`Room`] feeds it: the room keeps the clock,
//! lets the computers play, and turns a player's [`Action`] into one of that player's seat.
//!
//! ```
//! use lianliankan::player::PlayerId;
//! use lianliankan::versus::{Action, COUNT_IN, Match, Room, SeatId, rivals};
//!
//! let setup = rivals::ladder_match(rivals::LadderChoice::duel(0), 7);
//! let mut room = Room::new(Match::new(setup).unwrap());
//! room.advance(COUNT_IN);
//!
//! let seat = SeatId(0);
//! let open_pair = room.game().seat(seat).board().moves()[0];
//! room.act(PlayerId::FIRST, Action::Take(open_pair)).unwrap();
//! assert_eq!(room.game().place_of(seat), 1);
//! ```

mod action;
mod boards;
pub mod computer;
mod luck;
mod props;
pub mod rivals;
mod room;
mod seat;
mod setup;
mod state;

pub use action::{Action, Entry, Event, NumberedAction, Refusal, SeatEvent};
pub use luck::Luck;
pub use props::{Prop, PropBag};
pub use room::{COUNT_IN, Room};
pub use seat::{Attack, Badge, IDLE_LIMIT, Seat};
pub use setup::{Driver, MatchSetup, SeatId, SeatSetup, Team};
pub use state::Match;
