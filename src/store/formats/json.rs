//! The envelope of every JSON file: `{"version": N, "data": …}`.

use super::Decoded;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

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
    pub fn data<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice::<Envelope<T>>(self.bytes)
            .ok()
            .map(|envelope| envelope.data)
    }
}

pub fn encode(version: u64, data: impl Serialize) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Envelope { version, data })?)
}

/// `read` is given any version up to `latest`, and returns `None` for a damaged file.
pub fn decode<T>(
    bytes: &[u8],
    latest: u64,
    read: impl Fn(Versioned<'_>) -> Option<T>,
) -> Decoded<T> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let value = match serde_json::from_slice(bytes) {
        Ok(Header { version }) if version > latest => return Decoded::Newer,
        Ok(Header {
            version: version @ 1..,
        }) => read(Versioned { version, bytes }),
        _ => None,
    };
    value.map_or(Decoded::Damaged(None), Decoded::Whole)
}
