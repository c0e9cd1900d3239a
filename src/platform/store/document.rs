//! The formats of saved files. Each carries its version; `tests/fixtures` has one of every version.

use crate::game::{Game, Records, Round, Settings};
use crate::rules::text::{excerpt, unicode};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io;

const VERSION: u64 = 1;

pub enum Reading<T> {
    Whole(T),
    /// Usable, without the entries named.
    Partial(T, Vec<String>),
    /// With whatever could be made of it, for when there is no spare copy.
    Damaged(Option<T>),
    Newer,
}

pub trait Document: Sized {
    fn encode(&self) -> io::Result<Vec<u8>>;
    fn decode(bytes: &[u8]) -> Reading<Self>;
}

trait Json: Serialize + DeserializeOwned {}
impl Json for Records {}
impl Json for Game {}
impl Json for Round {}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl<T: Json> Document for T {
    fn encode(&self) -> io::Result<Vec<u8>> {
        Ok(serde_json::to_vec(&Envelope { version: VERSION, data: self })?)
    }

    fn decode(bytes: &[u8]) -> Reading<Self> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match serde_json::from_slice(bytes) {
            Ok(Envelope { version: VERSION, data }) => Reading::Whole(data),
            _ if serde_json::from_slice(bytes)
                .is_ok_and(|Header { version }| version > VERSION) =>
            {
                Reading::Newer
            }
            _ => Reading::Damaged(None),
        }
    }
}

/// Settings are TOML, for people to edit. The version comes last, so a file without it was cut off.
impl Document for Settings {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let entries = toml::to_string(self).map_err(io::Error::other)?;
        Ok(format!("{entries}version = {VERSION}\n").into_bytes())
    }

    fn decode(bytes: &[u8]) -> Reading<Self> {
        let text = unicode(bytes).unwrap_or_default();
        let (mut entries, mut refused) = (toml::Table::new(), Vec::new());
        // Line by line, so that one slip of the pen costs one setting.
        for line in text.lines() {
            match line.parse::<toml::Table>() {
                Ok(entry) => entries.extend(entry),
                Err(_) => refused.push(excerpt(line.split('=').next().unwrap_or(line).trim())),
            }
        }
        let version = entries.remove("version").and_then(|version| version.as_integer());
        let (settings, misfits) = Self::from_entries(entries);
        refused.extend(misfits);
        match version.and_then(|version| u64::try_from(version).ok()) {
            Some(VERSION) if refused.is_empty() => Reading::Whole(settings),
            Some(VERSION) => Reading::Partial(settings, refused),
            Some(version) if version > VERSION => Reading::Newer,
            _ => Reading::Damaged(Some(settings)),
        }
    }
}
