//! Rooms on the network. One player is the [`Host`], whose order of actions is the truth, and each
//! of the others is a [`Guest`] with a copy of the match.
//!
//! Start with [`Session`], which is either. It is a state machine with no socket and no clock: time
//! and [`NetEvent`]s go in, and [`NetCommand`]s and [`Notice`]s come out. Only `transport` touches
//! the network. `docs/rooms.md` describes the protocol, its limits, and what leaves the computer.
//!
//! | Where | What |
//! |---|---|
//! | `host`, `guest`, `session` | The two ends of the protocol, and what they have in common |
//! | `lobby`, `remark`, `failure` | What the players see of a room |
//! | `message`, `round`, `link` | What travels, and its limits |
//! | `invitation` | The way in, and the way back |
//! | `autoplay` | A rival in a person's seat |
//! | `transport` | iroh and mDNS |

pub mod autoplay;
mod failure;
mod guest;
mod host;
mod invitation;
mod link;
mod lobby;
pub mod message;
mod remark;
pub mod round;
mod session;
pub mod transport;

pub use failure::Failure;
pub use guest::{Guest, HOST_PATIENCE};
pub use host::{Host, Knock, Order};
pub use invitation::{Address, Invitation, InvitationError, PeerKey, Secret, Ticket, Token};
pub use link::{Advert, LinkId, NearbyRoom, NetCommand, NetEvent, TIME_TO_RETURN};
pub use lobby::{Chair, FACE_COUNT, Lobby, MemberId, Person, Sitter, face_of};
pub use remark::Remark;
pub use session::{Notice, Output, Session, Stage};
