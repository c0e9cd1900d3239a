//! A skin's optional `skin.toml`, which names the skin and its sounds.

use super::SkipReason;
use super::files::Files;
use crate::i18n::excerpt;
use crate::import;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

pub const FILE_NAME: &str = "skin.toml";
/// The version of the format that the game writes, and the latest that it reads.
pub const VERSION: u32 = 1;

/// The contents of a `skin.toml`. Every key is optional.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    pub version: u32,
    pub name: Option<String>,
    /// The name of the file that is played in place of the game's music.
    pub music: Option<String>,
    /// The name of a file for each cue that the skin replaces.
    pub sounds: BTreeMap<String, String>,
}

impl Manifest {
    pub fn parse(bytes: &[u8]) -> Result<Self, SkipReason> {
        let text = import::to_text(bytes).ok_or(SkipReason::Broken)?;
        let manifest: Self = toml::from_str(&text).map_err(|error| {
            log::debug!("cannot parse a {FILE_NAME}: {}", error.message());
            SkipReason::Broken
        })?;
        if manifest.version > VERSION {
            return Err(SkipReason::Newer);
        }
        Ok(manifest)
    }

    /// The manifest in a folder, if there is one that can be used.
    pub fn in_folder(folder: &Path) -> Option<Self> {
        let bytes = Files::open(folder).ok()?.read_named(FILE_NAME).ok()?;
        Self::parse(&bytes).ok()
    }

    /// The skin's name, made fit to show. `None` if it is missing or blank.
    pub fn title(&self) -> Option<String> {
        let title = excerpt(self.name.as_ref()?.trim());
        if title.is_empty() { None } else { Some(title) }
    }
}
