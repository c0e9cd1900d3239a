//! `settings.toml`, in format 1: a key a line, for people to edit. The version comes last, so a file
//! without it was cut off. A key that is left out has its default.

use super::{Decoded, Format};
use crate::game::Settings;
use crate::i18n::excerpt;
use crate::rules::text::unicode;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io;
use std::str::FromStr;
use toml::Value;

const VERSION: i64 = 1;

/// How one setting is spelled. `None` is a key that is left out.
struct Key {
    name: &'static str,
    get: fn(&Settings) -> Option<Value>,
    /// Returns `None` if the value will not do.
    set: fn(&mut Settings, Option<Value>) -> Option<()>,
}

macro_rules! keys {
    ($($name:literal: $field:ident as $spelling:ident,)*) => {
        &[$(Key {
            name: $name,
            get: |settings| $spelling::write(&settings.$field),
            set: |settings, value| $spelling::read(value).map(|value| settings.$field = value),
        }),*]
    };
}

const KEYS: &[Key] = keys! {
    "size": size as Word,
    "shape": shape as Optional,
    "copies": copies as Number,
    "shift": shift as Word,
    "difficulty": difficulty as Word,
    "countdown": countdown as Switch,
    "special": special as Optional,
    "heavy": is_heavy as Switch,
    "arcade_size": arcade_size as Word,
    "skin": skin as Word,
    "flowers_match": flowers_match as Switch,
    "theme": theme as Word,
    "volume": volume as Number,
    "music": music as Number,
    "muted": muted as Switch,
    "reduced_motion": reduced_motion as Switch,
    "no_time_limits": no_time_limits as Switch,
    "large_text": large_text as Switch,
    "scenery": scenery as Switch,
    "mat": mat as Word,
    "tile_body": tile_body as Word,
    "line": line as Word,
    "open_pairs": shows_open_pairs as Switch,
    "coach": coach as Switch,
    "rivals": rivals as Number,
    "props": has_props as Switch,
    "name": player_name as Word,
    "language": language as Optional,
};

trait Spelling<T> {
    fn write(value: &T) -> Option<Value>;
    fn read(value: Option<Value>) -> Option<T>;
}

struct Word;
struct Optional;
struct Number;
struct Switch;

impl<T: Display + FromStr> Spelling<T> for Word {
    fn write(value: &T) -> Option<Value> {
        Some(value.to_string().into())
    }

    fn read(value: Option<Value>) -> Option<T> {
        value?.as_str()?.parse().ok()
    }
}

impl<T: Display + FromStr> Spelling<Option<T>> for Optional {
    fn write(value: &Option<T>) -> Option<Value> {
        Word::write(value.as_ref()?)
    }

    fn read(value: Option<Value>) -> Option<Option<T>> {
        if value.is_some() {
            Word::read(value).map(Some)
        } else {
            Some(None)
        }
    }
}

impl Spelling<u8> for Number {
    fn write(&value: &u8) -> Option<Value> {
        Some(value.into())
    }

    fn read(value: Option<Value>) -> Option<u8> {
        value?.as_integer()?.try_into().ok()
    }
}

impl Spelling<bool> for Switch {
    fn write(&value: &bool) -> Option<Value> {
        Some(value.into())
    }

    fn read(value: Option<Value>) -> Option<bool> {
        value?.as_bool()
    }
}

/// `None` if the key is unknown, or the value out of range.
fn with_entry(settings: &Settings, name: &str, value: Option<Value>) -> Option<Settings> {
    let (name, mut changed) = (name.to_lowercase().replace('-', "_"), settings.clone());
    (KEYS.iter().find(|key| key.name == name)?.set)(&mut changed, value)?;
    (changed.clone().clamped() == changed).then_some(changed)
}

/// The settings that this copy has changed, by key.
#[derive(Default)]
pub struct SettingsChanges(BTreeMap<&'static str, Option<Value>>);

impl SettingsChanges {
    pub fn add(&mut self, from: &Settings, to: &Settings) {
        let changed = KEYS.iter().filter(|key| (key.get)(from) != (key.get)(to));
        self.0.extend(changed.map(|key| (key.name, (key.get)(to))));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn applied_to(&self, settings: Settings) -> Settings {
        self.0.iter().fold(settings, |settings, (name, value)| {
            with_entry(&settings, name, value.clone()).unwrap_or(settings)
        })
    }
}

impl Format for Settings {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let mut text = String::new();
        for (name, value) in KEYS
            .iter()
            .filter_map(|key| Some((key.name, (key.get)(self)?)))
        {
            // JSON's spelling is also TOML's, but for one character, and never takes two lines.
            let value = serde_json::to_string(&value)?.replace('\u{7f}', "\\u007f");
            text += &format!("{name} = {value}\n");
        }
        Ok(format!("{text}version = {VERSION}\n").into_bytes())
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        let (mut settings, mut version, mut refused) = (Self::default(), None, Vec::new());
        // Line by line, so that one slip of the pen costs one setting.
        for line in unicode(bytes).unwrap_or_default().lines() {
            let Ok(entries) = line.parse::<toml::Table>() else {
                refused.push(excerpt(line.split('=').next().unwrap_or(line).trim()));
                continue;
            };
            for (name, value) in entries {
                if name == "version" {
                    version = value.as_integer();
                } else if let Some(changed) = with_entry(&settings, &name, Some(value)) {
                    settings = changed;
                } else {
                    refused.push(excerpt(&name));
                }
            }
        }
        match version {
            Some(VERSION) if refused.is_empty() => Decoded::Whole(settings),
            Some(VERSION) => Decoded::Partial(settings, refused),
            Some(version) if version > VERSION => Decoded::Newer,
            _ => Decoded::Damaged(Some(settings)),
        }
    }
}
