//! The way into a room: its address, an invitation to paste into a chat, and a ticket to return with.
//!
//! `docs/rooms.md` has the format of an invitation.

use crate::game::relay::Relay;
use crate::i18n::{Phrase, t};
use data_encoding::BASE64_NOPAD;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::net::SocketAddrV4;
use url::Url;

const PREFIX: &str = "LLKR";
const MOST_CHARACTERS: usize = 80;
/// The header, the key, the secret and the checksum.
const FIXED_BYTES: usize = 1 + 32 + 6 + 2;
/// What is left for a relay's address in the longest invitation.
const MOST_RELAY_BYTES: usize = (MOST_CHARACTERS - PREFIX.len()) * 3 / 4 - FIXED_BYTES;
/// The header has the kind of relay above this many bits for the length of its address.
const LENGTH_BITS: u8 = 5;
/// No more than this much of a pasted text is searched.
const LONGEST_TEXT: usize = 100_000;
/// A ticket that is older than this many seconds is for a room that has long gone on without it.
const TICKET_LIFE: u64 = 15 * 60;

const NO_RELAY: u8 = 0;
const PUBLIC_RELAYS: u8 = 1;
const UNNAMED_RELAY: u8 = 2;
const HTTPS_NAME: u8 = 3;
const HTTP_NAME: u8 = 4;
const HTTPS_NUMBER: u8 = 5;
const HTTP_NUMBER: u8 = 6;

/// The public key of one end of a link. It is new each time that a room is opened or joined.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerKey(pub [u8; 32]);

/// What only those who were invited know. It can be guessed only by asking the host, link by link.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub [u8; 6]);

/// What a guest makes up on joining and tells only the host, to be known again after a restart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

fn random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    bytes.copy_from_slice(&iroh::SecretKey::generate().to_bytes()[..COUNT]);
    bytes
}

impl Secret {
    pub fn random() -> Self {
        Self(random_bytes())
    }
}

impl Token {
    pub fn random() -> Self {
        Self(random_bytes())
    }

    /// The token of a guest that keeps no files, and so must be known by its name.
    pub fn of_name(name: &str, secret: Secret) -> Self {
        let mut bytes = [0; 16];
        let mut hasher = blake3::Hasher::new();
        hasher.update(&secret.0).update(name.as_bytes());
        hasher.finalize_xof().fill(&mut bytes);
        Self(bytes)
    }
}

/// Where a room is. It is also looked for on the local network, whatever its relay.
#[derive(Debug, Clone, PartialEq)]
pub struct Address {
    pub host: PeerKey,
    pub relay: Relay,
}

/// All that a guest needs to enter a room, or to enter it again.
#[derive(Debug, Clone, PartialEq)]
pub struct Ticket {
    pub address: Address,
    /// Without one, the guest knocks and waits for the host's yes.
    pub secret: Option<Secret>,
    pub token: Token,
    /// When it was last saved, in seconds since 1970.
    pub saved_at: u64,
}

impl Ticket {
    pub fn to_knock_at(host: PeerKey) -> Self {
        Self {
            address: Address {
                host,
                relay: Relay::None,
            },
            secret: None,
            token: Token::random(),
            saved_at: 0,
        }
    }

    pub fn is_fresh(&self, now: u64) -> bool {
        now.abs_diff(self.saved_at) < TICKET_LIFE
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Invitation {
    pub host: PeerKey,
    pub secret: Secret,
    /// `None` stands for a relay whose address did not fit, and which guests must name themselves.
    pub relay: Option<Relay>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InvitationError {
    Missing,
    /// It has been cut short or altered.
    Damaged,
    Newer,
}

impl From<InvitationError> for Phrase {
    fn from(error: InvitationError) -> Self {
        match error {
            InvitationError::Missing => t!("invitation-missing"),
            InvitationError::Damaged => t!("invitation-damaged"),
            InvitationError::Newer => t!("invitation-newer"),
        }
    }
}

impl Invitation {
    pub fn new(address: Address, secret: Secret) -> Self {
        let fits = PackedRelay::of(&address.relay).is_some();
        Self {
            host: address.host,
            secret,
            relay: fits.then_some(address.relay),
        }
    }

    /// The last whole invitation in a text. Chats may have broken its line or quoted it.
    pub fn find(text: &str) -> Result<Self, InvitationError> {
        let is_from_chat = |character: char| {
            character.is_whitespace() || "\u{ad}\u{200b}\u{2060}`*_~>|\\-".contains(character)
        };
        let mut text: String = text.chars().take(LONGEST_TEXT).collect();
        text.retain(|character| !is_from_chat(character));
        let mut error = InvitationError::Missing;
        for (start, _) in text.rmatch_indices(PREFIX) {
            match Self::decode(&text.as_bytes()[start + PREFIX.len()..]) {
                Ok(invitation) => return Ok(invitation),
                Err(problem) => error = problem,
            }
        }
        Err(error)
    }

    /// Reads the invitation that `text` begins with. Its header says how long it is.
    fn decode(text: &[u8]) -> Result<Self, InvitationError> {
        let read = |byte_count: usize| {
            let digits = text.get(..BASE64_NOPAD.encode_len(byte_count))?;
            BASE64_NOPAD.decode(digits).ok()
        };
        let header = read(3).ok_or(InvitationError::Damaged)?[0];
        let relay_length = usize::from(header % (1 << LENGTH_BITS));
        let bytes = read(FIXED_BYTES + relay_length).ok_or(InvitationError::Damaged)?;
        let (body, sum) = bytes.split_last_chunk().ok_or(InvitationError::Damaged)?;
        if *sum != checksum(body) {
            return Err(InvitationError::Damaged);
        }
        let (host, rest) = body[1..]
            .split_first_chunk()
            .ok_or(InvitationError::Damaged)?;
        let (secret, relay_bytes) = rest.split_first_chunk().ok_or(InvitationError::Damaged)?;
        let packed = PackedRelay {
            kind: header >> LENGTH_BITS,
            bytes: relay_bytes.to_vec(),
        };
        Ok(Self {
            host: PeerKey(*host),
            secret: Secret(*secret),
            relay: packed.unpack()?,
        })
    }

    /// The relay that a guest would use. One who has chosen none stays on the local network.
    pub fn relay_for(&self, own_choice: &Relay) -> Relay {
        match (&self.relay, own_choice) {
            (_, Relay::None) | (None, Relay::Public) => Relay::None,
            (Some(named), _) => named.clone(),
            (None, own) => own.clone(),
        }
    }

    pub fn ticket(&self, own_choice: &Relay) -> Ticket {
        Ticket {
            address: Address {
                host: self.host,
                relay: self.relay_for(own_choice),
            },
            secret: Some(self.secret),
            token: Token::random(),
            saved_at: 0,
        }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let packed = self.relay.as_ref().and_then(PackedRelay::of);
        let relay = packed.unwrap_or(PackedRelay::bare(UNNAMED_RELAY));
        let mut bytes = vec![relay.kind << LENGTH_BITS | relay.bytes.len() as u8];
        bytes.extend(self.host.0);
        bytes.extend(self.secret.0);
        bytes.extend(relay.bytes);
        bytes.extend(checksum(&bytes));
        write!(formatter, "{PREFIX}{}", BASE64_NOPAD.encode(&bytes))
    }
}

fn checksum(bytes: &[u8]) -> [u8; 2] {
    (crc32fast::hash(bytes) as u16).to_le_bytes()
}

/// A relay in the few bytes that an invitation has for it.
struct PackedRelay {
    kind: u8,
    bytes: Vec<u8>,
}

impl PackedRelay {
    fn bare(kind: u8) -> Self {
        Self {
            kind,
            bytes: Vec::new(),
        }
    }

    fn of(relay: &Relay) -> Option<Self> {
        match relay {
            Relay::None => Some(Self::bare(NO_RELAY)),
            Relay::Public => Some(Self::bare(PUBLIC_RELAYS)),
            Relay::Own(url) => Self::of_url(url),
        }
    }

    fn of_url(url: &Url) -> Option<Self> {
        if url.path() != "/" || url.query().is_some() {
            return None;
        }
        let is_https = url.scheme() == "https";
        if let Some(url::Host::Ipv4(number)) = url.host() {
            let mut bytes = number.octets().to_vec();
            bytes.extend(url.port_or_known_default()?.to_be_bytes());
            let kind = if is_https { HTTPS_NUMBER } else { HTTP_NUMBER };
            return Some(Self { kind, bytes });
        }
        let bytes = url.authority().as_bytes().to_vec();
        let kind = if is_https { HTTPS_NAME } else { HTTP_NAME };
        (bytes.len() <= MOST_RELAY_BYTES).then_some(Self { kind, bytes })
    }

    fn unpack(&self) -> Result<Option<Relay>, InvitationError> {
        let url = match self.kind {
            NO_RELAY => return Ok(Some(Relay::None)),
            PUBLIC_RELAYS => return Ok(Some(Relay::Public)),
            UNNAMED_RELAY => return Ok(None),
            HTTPS_NAME => format!("https://{}", String::from_utf8_lossy(&self.bytes)),
            HTTP_NAME => format!("http://{}", String::from_utf8_lossy(&self.bytes)),
            HTTPS_NUMBER => format!("https://{}", self.socket_address()?),
            HTTP_NUMBER => format!("http://{}", self.socket_address()?),
            _ => return Err(InvitationError::Newer),
        };
        url.parse().map(Some).map_err(|_| InvitationError::Damaged)
    }

    fn socket_address(&self) -> Result<SocketAddrV4, InvitationError> {
        let Some((&number, &[high, low])) = self.bytes.split_first_chunk::<4>() else {
            return Err(InvitationError::Damaged);
        };
        Ok(SocketAddrV4::new(
            number.into(),
            u16::from_be_bytes([high, low]),
        ))
    }
}
