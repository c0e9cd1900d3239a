//! What travels on a link. Each side first sends its [`greeting`], and then messages in postcard's
//! encoding.
//!
//! The encoding follows from the order of fields and variants, here and in every type that these
//! hold. A change to any of them, or to the rules of a match, needs a new [`VERSION`].
//! `tests/fixtures/protocol` notices one.

use super::round::{Digest, Millis, SentEntry, Snapshot};
use super::{Failure, Lobby, MemberId, Remark, Secret, Token};
use crate::versus::NumberedAction;
use crate::versus::arrange::MatchRules;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const VERSION: u16 = 1;
const GREETING_PREFIX: &[u8] = b"LLK room ";

/// The largest message of each side, in bytes.
pub const LARGEST_TO_HOST: usize = 256;
pub const LARGEST_TO_GUEST: usize = 512 * 1024;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ToHost {
    Hello {
        name: String,
        secret: Option<Secret>,
        token: Token,
    },
    /// Answers a pulse, with its stamp.
    Echo(Millis),
    Ready(bool),
    /// Each is answered in turn, by its entry in the log or by [`ToGuest::Refused`].
    Act {
        /// The serial number of the round that it is meant for.
        round: u32,
        numbered: NumberedAction,
    },
    Say(Remark),
    /// Asks for the whole round again, because the guest's copy has drifted.
    Reload,
    Leave,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ToGuest {
    /// The host has been asked whether the guest may come in.
    Knocked,
    Welcome(MemberId),
    /// The guest is not let in, or may not stay.
    Farewell(Failure),
    Lobby(Lobby),
    Rules(MatchRules),
    /// A round that has begun, as far as it has got.
    Round(Box<Snapshot>),
    Entry(SentEntry),
    Refused,
    Pulse(Pulse),
    Said(MemberId, Remark),
}

/// What the host says twice a second, and when a round ends.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Pulse {
    /// The host's clock, for the guest to echo.
    pub stamp: Millis,
    /// The least time lately to this guest and back.
    pub round_trip: Millis,
    pub progress: Option<Progress>,
}

/// How far the round has got.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The time since the round began to count in.
    pub age: Millis,
    pub digest: Digest,
}

/// The first message on every link. It is the same in every version, but for the number.
pub fn greeting() -> Vec<u8> {
    [GREETING_PREFIX, &VERSION.to_be_bytes()].concat()
}

/// The version that a greeting names.
pub fn version_in(greeting: &[u8]) -> Option<u16> {
    let number = greeting.strip_prefix(GREETING_PREFIX)?.first_chunk()?;
    Some(u16::from_be_bytes(*number))
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message has an encoding")
}

impl ToHost {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        decode(bytes, LARGEST_TO_HOST)
    }
}

impl ToGuest {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        decode(bytes, LARGEST_TO_GUEST)
    }
}

fn decode<T: DeserializeOwned>(bytes: &[u8], largest: usize) -> Option<T> {
    if bytes.len() > largest {
        return None;
    }
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}
