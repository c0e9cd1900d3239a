//! `room.json`, in format 1: what a guest needs to return to a room after a restart.

use super::{Decoded, Format, json};
use crate::net::{Address, PeerKey, Secret, Ticket, Token};
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct TicketV1 {
    host: [u8; 32],
    relay: String,
    secret: Option<[u8; 6]>,
    token: [u8; 16],
    /// In seconds since 1970.
    saved_at: u64,
}

impl Format for Ticket {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let file = TicketV1 {
            host: self.address.host.0,
            relay: self.address.relay.to_string(),
            secret: self.secret.map(|Secret(bytes)| bytes),
            token: self.token.0,
            saved_at: self.saved_at,
        };
        json::encode(VERSION, file)
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |file| {
            let saved: TicketV1 = file.data()?;
            let address = Address {
                host: PeerKey(saved.host),
                relay: saved.relay.parse().ok()?,
            };
            Some(Self {
                address,
                secret: saved.secret.map(Secret),
                token: Token(saved.token),
                saved_at: saved.saved_at,
            })
        })
    }
}
