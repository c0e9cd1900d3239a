//! What the player wants of a room on the network, as a button, a paste or the command line says it.

use crate::game::relay::Relay;
use crate::net::Invitation;
use crate::profile::FixedBoard;

#[derive(Debug, Clone)]
pub struct RoomWish {
    pub purpose: Purpose,
    /// What the command line has given in place of the settings.
    pub name: Option<String>,
    pub relay: Option<Relay>,
}

#[derive(Debug, Clone)]
pub enum Purpose {
    Host {
        board: Option<Box<FixedBoard>>,
        /// The seed of the first match.
        seed: Option<u64>,
        /// The first match begins when there are this many people.
        people: Option<usize>,
    },
    /// To choose among the rooms nearby.
    Browse,
    Join(Invitation),
    /// To be asked about an invitation that was pasted, perhaps by a slip.
    Consider(Invitation),
}

impl RoomWish {
    pub fn to(purpose: Purpose) -> Self {
        Self {
            purpose,
            name: None,
            relay: None,
        }
    }

    pub fn to_host() -> Self {
        Self::to(Purpose::Host {
            board: None,
            seed: None,
            people: None,
        })
    }

    pub fn is_to_host(&self) -> bool {
        matches!(self.purpose, Purpose::Host { .. })
    }
}
