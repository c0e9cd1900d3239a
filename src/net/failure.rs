//! Why a player is not, or no longer, in a room.

use crate::i18n::Phrase;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Failure {
    Full,
    Locked,
    /// The host has said no to a knock.
    Declined,
    Removed,
    WrongInvitation,
    /// The host has closed the room.
    Closed,
    /// The host has stopped answering.
    Gone,
    /// The room was not seen nearby, and there is no relay to ask.
    NotNearby,
    OlderHost,
    NewerHost,
    NoRelay,
    /// The room was seen nearby, but does not answer.
    Firewall,
    /// No socket could be opened.
    NoNetwork,
    /// The other side has sent too much, or something that the rules forbid.
    Misbehaved,
}

impl Failure {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// What has happened.
    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("failure-{self}"))
    }

    /// What to try.
    pub fn advice(self) -> Phrase {
        Phrase::keyed(format!("failure-{self}-advice"))
    }
}
