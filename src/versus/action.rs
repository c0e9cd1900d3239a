//! What goes into a match, and what comes out.

use super::{Prop, SeatId};
use crate::game;
use crate::i18n::{Phrase, t};
use crate::rules::{Move, PairError, Pos, Taken};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Something that a seat does.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Take(Move),
    /// Uses a helpful prop on the seat itself.
    Use(Prop),
    /// Attacks an opponent with a prop, or gives a helpful one to a partner.
    Send {
        prop: Prop,
        to: SeatId,
    },
    /// In co-op, picks a tile, which keeps the others from it for a moment. `None` lets go.
    Hold(Option<Pos>),
    /// Notes who plays a person's seat from now on. Only a room's host does this.
    Attend(Attendance),
}

/// Whether a person whose seat is in a room on the network is there to play it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Attendance {
    Present,
    /// The person's link is down, so the idle limit waits.
    Away,
    /// The person has gone, and the rival of this rank plays on.
    StandIn {
        rank: u8,
    },
}

/// An action with what the match needs to tell whether it is repeated, early or out of date.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct NumberedAction {
    pub seat: SeatId,
    /// How many actions the seat had made before this one.
    pub number: u32,
    /// The [`Seat::board_version`](super::Seat::board_version) that it was chosen on.
    pub board_version: u32,
    pub action: Action,
}

/// A line of a match's log.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Entry {
    /// The time played by then.
    pub at: Duration,
    pub numbered: NumberedAction,
}

/// Something that has happened, and the seat that it happened to.
#[derive(Debug, Clone, PartialEq)]
pub struct SeatEvent {
    pub seat: SeatId,
    pub event: Event,
}

/// Something that can happen to a seat.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Took(Taken),
    Earned(Prop),
    Used(Prop),
    /// An attack is on its way to the seat.
    Warned {
        prop: Prop,
        attacker: SeatId,
    },
    /// An attack has landed on the seat.
    Hit {
        prop: Prop,
        attacker: SeatId,
    },
    /// The seat's shield has stopped an attack, and is gone.
    Shielded {
        attacker: SeatId,
    },
    /// A partner has given the seat a prop.
    Given {
        prop: Prop,
        giver: SeatId,
    },
    /// The seat has picked a tile of the shared board, or let go of it.
    Reached,
    /// The board had no open pair, and was dealt again.
    Shuffled,
    /// The host has not confirmed what was shown, so the board is as the host has it.
    Corrected,
    Attended(Attendance),
    /// The seat took no pair for too long, and plays no more.
    Out,
    Won,
    /// The clock of a co-op round has run out.
    OutOfTime,
}

/// Why an action was not carried out. The match is as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// The two tiles cannot be taken together.
    Pair(PairError),
    /// A rope holds the seat.
    Tied,
    /// The target was attacked a moment ago.
    TooSoon,
    /// The partner holds as many of the prop as can be held.
    BagIsFull,
    /// No pair could be proved safe, so the compass or the bomb is kept.
    NoSafePair,
    /// Another seat has picked one of the tiles first.
    HeldBy(SeatId),
    /// Nobody could play so fast.
    TooFast,
    /// The action has been made already, or one before it is missing.
    WrongNumber,
    /// The pair was chosen on a board that has changed since.
    BoardHasChanged,
    /// The seat or the match is not in play, or the prop is not held or would do nothing.
    NotNow,
}

impl From<game::Refusal> for Refusal {
    fn from(refusal: game::Refusal) -> Self {
        match refusal {
            game::Refusal::Pair(error) => Self::Pair(error),
            _ => Self::NotNow,
        }
    }
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Pair(error) => error.into(),
            Refusal::Tied => t!("versus-tied"),
            Refusal::TooSoon => t!("versus-too-soon"),
            Refusal::BagIsFull => t!("versus-bag-full"),
            Refusal::NoSafePair => t!("versus-no-safe-pair"),
            Refusal::TooFast => t!("versus-too-fast"),
            Refusal::HeldBy(_) => t!("versus-tile-held"),
            Refusal::WrongNumber | Refusal::BoardHasChanged | Refusal::NotNow => {
                t!("refusal-not-allowed")
            }
        }
    }
}
