//! What a session asks of the transport and hears from it, and how long and how much it bears.

use super::{Address, Failure, PeerKey};
use crate::game::relay::Relay;
use std::time::Duration;

/// How often the host speaks to each guest, who answers at once.
pub const PULSE: Duration = Duration::from_millis(500);
/// A link that has been silent for this long is taken to be down.
pub const SILENCE: Duration = Duration::from_millis(2500);
/// How long the seat of a silent guest is kept.
pub const TIME_TO_RETURN: Duration = Duration::from_secs(40);

/// One connection, which carries whole messages in order. Its id is never used again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u64);

/// What everyone on the local network is told of a room.
#[derive(Debug, Clone, PartialEq)]
pub struct Advert {
    /// The host's name.
    pub name: String,
    pub people: u8,
    pub is_locked: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct NearbyRoom {
    pub host: PeerKey,
    pub advert: Advert,
}

#[derive(Debug, Clone, PartialEq)]
pub enum NetCommand {
    /// Opens a room to links. It is answered by [`NetEvent::Listening`].
    Listen(Relay),
    Advertise(Advert),
    /// Looks for rooms nearby.
    Browse,
    /// Opens a link to a host. It is answered by [`NetEvent::Opened`] or [`NetEvent::Failed`].
    Dial(Address),
    Send(LinkId, Vec<u8>),
    /// Closes a link, after what has been sent on it.
    Close(LinkId),
    /// Closes every link and socket, and ends the threads.
    Stop,
}

#[derive(Debug, Clone, PartialEq)]
pub enum NetEvent {
    Listening(PeerKey),
    /// Whether the room can be reached through its relay.
    RelayAnswers(bool),
    /// All the rooms that are nearby now.
    Nearby(Vec<NearbyRoom>),
    Opened {
        link: LinkId,
        peer: PeerKey,
        /// Whether the link began on the local network.
        is_nearby: bool,
    },
    Received(LinkId, Vec<u8>),
    Closed(LinkId),
    Failed(Failure),
}

/// A limit on a rate, which lets so much through at once.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    time_for_one: Duration,
    burst: u32,
    /// When all that has been spent will have been earned back.
    full_at: Duration,
}

impl Budget {
    pub const fn new(each_second: u64, burst: u32) -> Self {
        Self {
            time_for_one: Duration::from_micros(1_000_000 / each_second),
            burst,
            full_at: Duration::ZERO,
        }
    }

    /// Spends so much, and returns whether that was within the limit.
    pub fn spend(&mut self, amount: u32, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + self.time_for_one * amount;
        let is_within = full_at <= now + self.time_for_one * self.burst;
        if is_within {
            self.full_at = full_at;
        }
        is_within
    }
}
