//! A skin's optional `skin.toml`.

use super::{SkipReason, contents::read};
use crate::{i18n::excerpt, rules::text};
use serde::Deserialize;
use std::{collections::BTreeMap, path::Path};

pub const FILE_NAME: &str = "skin.toml";
const VERSION: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Manifest {
    version: u32,
    name: Option<String>,
    pub music: Option<String>,
    pub sounds: BTreeMap<String, String>,
}

impl Manifest {
    pub fn of(folder: &Path) -> Result<Self, SkipReason> {
        let bytes = read(&folder.join(FILE_NAME))?;
        let text = text::unicode(&bytes).ok_or(SkipReason::Broken)?;
        let manifest: Self = toml::from_str(&text).map_err(|_| SkipReason::Broken)?;
        if manifest.version > VERSION { Err(SkipReason::Newer) } else { Ok(manifest) }
    }

    pub fn title(&self) -> Option<String> {
        self.name.as_ref().map(|name| excerpt(name.trim())).filter(|name| !name.is_empty())
    }
}
