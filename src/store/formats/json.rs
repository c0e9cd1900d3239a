//! The envelope of every JSON file: `{"version": N, "data": …}`.

use super::Decoded;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io;

/// Some editors put this at the start of a file.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

/// The part of the envelope that can be read before the type of its data is known.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// A file whose version has been read.
pub struct Versioned<'a> {
    pub version: u64,
    bytes: &'a [u8],
}

impl Versioned<'_> {
    /// The file's data, or `None` if that is not a `T`.
    pub fn data<T: DeserializeOwned>(&self) -> Option<T> {
        let envelope: Envelope<T> = serde_json::from_slice(self.bytes).ok()?;
        Some(envelope.data)
    }
}

pub fn encode(version: u64, data: impl Serialize) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Envelope { version, data })?)
}

/// Opens the envelope of a file. `read` is given any version from 1 to `latest`, and returns `None`
/// for a damaged file.
pub fn decode<T>(
    bytes: &[u8],
    latest: u64,
    read: impl Fn(Versioned<'_>) -> Option<T>,
) -> Decoded<T> {
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let Ok(Header { version }) = serde_json::from_slice(bytes) else {
        return Decoded::Damaged(None);
    };
    if version > latest {
        return Decoded::Newer;
    }
    if version == 0 {
        return Decoded::Damaged(None);
    }
    match read(Versioned { version, bytes }) {
        Some(value) => Decoded::Whole(value),
        None => Decoded::Damaged(None),
    }
}
