//! A skin's optional `skin.toml`.

use super::SkipReason;
use super::files::read_file;
use crate::i18n::excerpt;
use crate::rules::text;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

pub const FILE_NAME: &str = "skin.toml";
pub const VERSION: u32 = 1;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    pub version: u32,
    pub name: Option<String>,
    pub music: Option<String>,
    pub sounds: BTreeMap<String, String>,
}

impl Manifest {
    pub fn parse(bytes: &[u8]) -> Result<Self, SkipReason> {
        let text = text::unicode(bytes).ok_or(SkipReason::Broken)?;
        let manifest: Self = toml::from_str(&text).map_err(|_| SkipReason::Broken)?;
        if manifest.version > VERSION {
            Err(SkipReason::Newer)
        } else {
            Ok(manifest)
        }
    }

    pub fn in_folder(folder: &Path) -> Option<Self> {
        Self::parse(&read_file(&folder.join(FILE_NAME)).ok()?).ok()
    }

    pub fn title(&self) -> Option<String> {
        self.name
            .as_ref()
            .map(|name| excerpt(name.trim()))
            .filter(|name| !name.is_empty())
    }
}
